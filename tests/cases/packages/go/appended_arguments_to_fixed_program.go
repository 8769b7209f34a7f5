// Request data is among the spread arguments of a program that is no shell.
package sample

import (
	"net/http"
	"os/exec"
)

func Log(w http.ResponseWriter, r *http.Request) {
	words := []string{"log", "--"}
	words = append(words, r.URL.Query()["file"]...)
	exec.Command("git", words...).Run()
}
