// What a fixed program prints, and what a database gives, is no request data.
package sample

import (
	"database/sql"
	"fmt"
	"net/http"
	"os/exec"
)

func Show(db *sql.DB, w http.ResponseWriter, r *http.Request) {
	var name string
	db.QueryRow("SELECT name FROM users WHERE id = ?", r.FormValue("id")).Scan(&name)
	fmt.Fprintf(w, "<p>%s</p>", name)
	output, _ := exec.Command("uptime").Output()
	w.Write(output)
}
