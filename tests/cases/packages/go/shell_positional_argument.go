// Request data is a shell's positional parameter, which the constant text quotes.
package sample

import (
	"net/http"
	"os/exec"
)

func Count(w http.ResponseWriter, r *http.Request) {
	exec.Command("sh", "-c", `grep -c -- "$1" words.txt`, "sh", r.FormValue("word")).Run()
}
