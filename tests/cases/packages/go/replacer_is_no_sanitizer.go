// Taking out one pattern leaves a command unsafe.
package sample

import (
	"net/http"
	"os/exec"
	"strings"
)

func Echo(w http.ResponseWriter, r *http.Request) {
	word := strings.NewReplacer(";", "").Replace(r.FormValue("word"))
	exec.Command("sh", "-c", "echo "+word).Run() // expect: command-injection
}
