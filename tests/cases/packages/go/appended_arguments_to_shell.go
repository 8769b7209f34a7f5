// A shell's arguments are gathered in a slice, and spread.
package sample

import (
	"net/http"
	"os/exec"
)

func Echo(w http.ResponseWriter, r *http.Request) {
	words := []string{"-c"}
	words = append(words, "echo "+r.FormValue("word"))
	exec.CommandContext(r.Context(), "bash", words...).Run() // expect: command-injection
}
