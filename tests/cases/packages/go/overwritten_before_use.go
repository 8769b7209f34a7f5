// Variables and a field are given constants before they are used.
package sample

import (
	"net/http"
	"os/exec"
)

func Build(w http.ResponseWriter, r *http.Request) {
	target := r.FormValue("target")
	if target != "all" {
		target = "check"
	}
	exec.Command("sh", "-c", "make "+target).Run()
	line := r.FormValue("line")
	line = "make all"
	exec.Command("sh", "-c", line).Run()
}
