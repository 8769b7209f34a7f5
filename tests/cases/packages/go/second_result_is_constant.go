// Of two results, only the one that is not request data reaches the shell.
package sample

import (
	"net/http"
	"os/exec"
)

func plan(r *http.Request) (label, line string) {
	return r.FormValue("label"), "make all"
}

func forward(r *http.Request) (string, string) { return plan(r) }

func Build(w http.ResponseWriter, r *http.Request) {
	label, line := forward(r)
	exec.Command("sh", "-c", line).Run()
	exec.Command("sh", "-c", label).Run() // expect: command-injection
}
