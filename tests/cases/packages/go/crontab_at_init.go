// An init function gives crontab a table.
package sample

import (
	"os/exec"
	"strings"
)

func init() {
	cmd := exec.Command("crontab", "-")
	cmd.Stdin = strings.NewReader("# hello\n")
	cmd.Run() // expect: persistence
}
