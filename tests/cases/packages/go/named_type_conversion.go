// Request data is converted to a named type, whose method runs it.
package sample

import (
	"net/http"
	"os/exec"
)

type line string

func (l line) run() error {
	return exec.Command("sh", "-c", string(l)).Run() // expect: command-injection
}

func Echo(w http.ResponseWriter, r *http.Request) {
	line("echo " + r.Header.Get("X-Word")).run()
}
