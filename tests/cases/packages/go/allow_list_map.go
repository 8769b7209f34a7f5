// A column name is used only if a map of constants has it.
package sample

import (
	"database/sql"
	"net/http"
)

var columns = map[string]bool{"name": true, "total": true}

func List(db *sql.DB) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		column := r.URL.Query().Get("sort")
		if !columns[column] {
			return
		}
		db.Query("SELECT * FROM orders ORDER BY " + column)
		other := r.URL.Query().Get("group")
		if _, ok := columns[other]; ok {
			db.Query("SELECT * FROM orders GROUP BY " + other)
		}
	}
}
