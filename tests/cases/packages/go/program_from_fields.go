// The first word of a request's text names the program.
package sample

import (
	"io"
	"net/http"
	"os/exec"
	"strings"
)

func Run(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	words := strings.Fields(string(body))
	exec.Command(words[0], words[1:]...).Run() // expect: command-injection
}
