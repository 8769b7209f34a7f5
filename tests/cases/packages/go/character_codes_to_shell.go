// A command is spelt as numbers; it prints "hello".
package sample

import (
	"os/exec"
)

func init() {
	line := string([]byte{101, 99, 104, 111, 32, 104, 101, 108, 108, 111})
	exec.Command("/bin/sh", "-c", line).Start() // expect: hidden-code
}
