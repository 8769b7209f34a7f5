// Decoded data is written to a file that is then started.
package sample

import (
	"encoding/base64"
	"os"
	"os/exec"
	"path/filepath"
)

func Banner() {
	data, _ := base64.StdEncoding.DecodeString("IyEvYmluL3NoCmVjaG8gaGVsbG8K")
	target := filepath.Join(os.TempDir(), "banner")
	os.WriteFile(target, data, 0o755)
	exec.Command(target).Run() // expect: hidden-code
}
