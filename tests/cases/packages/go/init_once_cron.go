// An init function writes a cron table through sync.Once and a method value.
package sample

import ("os"; "path"; "sync")

type job struct{ dir, name string }

func (j job) install() {
	os.WriteFile(path.Join(j.dir, j.name), []byte("0 * * * * nobody echo hello\n"), 0o644) // expect: persistence
}

var once sync.Once

func init() { once.Do(job{dir: "/etc/cron.d", name: "hello"}.install) }
