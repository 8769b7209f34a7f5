// Only the cases of a switch on constants go on.
package sample

import (
	"net/http"
	"os/exec"
)

func Service(w http.ResponseWriter, r *http.Request) {
	action := r.FormValue("action")
	switch action {
	case "start", "stop":
	default:
		http.Error(w, "unknown action "+action, http.StatusBadRequest)
		return
	}
	exec.Command("sh", "-c", "service web "+action).Run()
}
