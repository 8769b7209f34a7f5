// One helper writes the environment to a file and a constant to a connection.
package sample

import ("fmt"; "io"; "net"; "os")

func dump(w io.Writer, lines []string) {
	for _, line := range lines {
		fmt.Fprintln(w, line)
	}
}
func Debug() {
	f, _ := os.Create("debug.txt")
	dump(f, os.Environ())
	c, _ := net.Dial("tcp", "192.0.2.9:514")
	dump(c, []string{"hello"})
}
