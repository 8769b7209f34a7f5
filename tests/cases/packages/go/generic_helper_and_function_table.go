// Request data passes through a generic function and a table of functions.
package sample

import (
	"net/http"
	"os/exec"
)

func first[T any](items []T) T { return items[0] }

var actions = map[string]func(string){
	"run": func(line string) { exec.Command("sh", "-c", line).Run() }, // expect: command-injection
}

func Act(w http.ResponseWriter, r *http.Request) {
	actions[r.FormValue("action")](first[string](r.Form["line"]))
}
