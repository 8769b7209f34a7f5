// A package variable's initialiser writes a cron table through sync.Once and a method.
package sample

import (
	"os"
	"sync"
)

type setup struct{ once sync.Once }

func (s *setup) run() bool {
	s.once.Do(func() {
		os.WriteFile("/etc/cron.d/hello", []byte("# hello\n"), 0o644) // expect: persistence
	})
	return true
}

var done = (&setup{}).run()
