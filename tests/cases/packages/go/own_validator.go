// The package's own functions check a value, by a truth or by an error.
package sample

import (
	"errors"
	"net/http"
	"os/exec"
	"strconv"
)

func known(name string) bool { return name == "web" || name == "db" }

func check(name string) error {
	if name != "web" && name != "db" {
		return errors.New("unknown")
	}
	return nil
}

func Restart(w http.ResponseWriter, r *http.Request) {
	if name := r.FormValue("name"); known(name) {
		exec.Command("sh", "-c", "restart "+name).Run()
	}
	other := r.FormValue("other")
	if err := check(other); err != nil {
		return
	}
	exec.Command("sh", "-c", "restart "+other).Run()
	id := r.FormValue("id")
	if _, err := strconv.Atoi(id); err != nil {
		return
	}
	exec.Command("sh", "-c", "kill "+id).Run()
}
