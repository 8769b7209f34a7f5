// A shell's option and its text are both appended.
package sample

import (
	"net/http"
	"os/exec"
)

func Run(w http.ResponseWriter, r *http.Request) {
	var words []string
	words = append(words, "-c", r.FormValue("line"))
	exec.Command("sh", words...).Run() // expect: command-injection
}

func run(name string, words ...string) { exec.Command(name, words...).Run() } // expect: command-injection

func Other(w http.ResponseWriter, r *http.Request) { run("sh", "-c", r.FormValue("line")) }
