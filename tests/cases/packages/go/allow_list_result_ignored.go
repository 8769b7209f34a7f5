// A failed allow-list check is only logged.
package sample

import (
	"database/sql"
	"log"
	"net/http"
	"slices"
)

func List(db *sql.DB, w http.ResponseWriter, r *http.Request) {
	column := r.FormValue("sort")
	if !slices.Contains([]string{"name", "total"}, column) {
		log.Print("odd column")
	}
	db.Query("SELECT * FROM orders ORDER BY " + column) // expect: sql-injection
}
