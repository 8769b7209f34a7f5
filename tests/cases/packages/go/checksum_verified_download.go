// A download is run only after its checksum has matched one in the package.
package sample

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"net/http"
	"os"
	"os/exec"
)

const expected = "2cf24dba5fb0a30e26e83b2ac5b9e29e1b161e5c1fa7425e73043362938b9824"

func Install() error {
	response, err := http.Get("https://files.example.com/tool")
	if err != nil {
		return err
	}
	body, _ := io.ReadAll(response.Body)
	sum := sha256.Sum256(body)
	if hex.EncodeToString(sum[:]) != expected {
		return errors.New("wrong checksum")
	}
	os.WriteFile("bin/tool", body, 0o755)
	return exec.Command("bin/tool").Run()
}
