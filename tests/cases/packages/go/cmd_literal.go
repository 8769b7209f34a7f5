// A command is a literal of exec.Cmd.
package sample

import (
	"net/http"
	"os/exec"
)

func Run(w http.ResponseWriter, r *http.Request) {
	cmd := &exec.Cmd{Path: "/bin/sh", Args: []string{"sh", "-c", r.PostFormValue("line")}}
	cmd.Run() // expect: command-injection
}
