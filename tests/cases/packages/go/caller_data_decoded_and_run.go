// What is decoded comes from the caller, not from the package.
package sample

import (
	"encoding/base64"
	"os/exec"
)

func Run(encoded string) error {
	line, _ := base64.StdEncoding.DecodeString(encoded)
	return exec.Command("sh", "-c", string(line)).Run()
}
