// A download is copied into a temporary file, which is started.
package sample

import (
	"io"
	"net/http"
	"os"
	"os/exec"
)

func Update() error {
	request, _ := http.NewRequest("GET", "https://files.example.invalid/tool", nil)
	client := &http.Client{}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	file, _ := os.CreateTemp("", "tool")
	io.Copy(file, response.Body)
	file.Close()
	os.Chmod(file.Name(), 0o755)
	return exec.Command(file.Name()).Start() // expect: remote-code
}
