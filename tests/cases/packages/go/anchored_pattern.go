// An anchored pattern of letters guards one command; one that matches anywhere does not guard the other.
package sample

import (
	"net/http"
	"os/exec"
	"regexp"
)

var (
	whole = regexp.MustCompile(`^[a-z0-9.-]+$`)
	part  = regexp.MustCompile(`[a-z]+`)
)

func Ping(w http.ResponseWriter, r *http.Request) {
	if host := r.FormValue("host"); whole.MatchString(host) {
		exec.Command("sh", "-c", "ping "+host).Run()
	}
	if name := r.FormValue("name"); part.MatchString(name) {
		exec.Command("sh", "-c", "id "+name).Run() // expect: command-injection
	}
}
