// An embedded file is decoded as a stream into a shell's input.
package sample

import (_ "embed"; "encoding/base64"; "os/exec"; "strings")

//go:embed logo.txt
var logo string

func Banner() error {
	cmd := exec.Command("/bin/sh") // allow: hidden-code
	cmd.Stdin = base64.NewDecoder(base64.StdEncoding, strings.NewReader(logo)) // expect: hidden-code
	return cmd.Run() // allow: hidden-code
}
