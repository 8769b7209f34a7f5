// A loop over request data adds only numbered placeholders to the SQL.
package sample

import (
	"database/sql"
	"fmt"
	"net/http"
	"strings"
)

func List(db *sql.DB, w http.ResponseWriter, r *http.Request) {
	var marks []string
	var values []any
	for i, owner := range r.URL.Query()["owner"] {
		marks = append(marks, fmt.Sprintf("$%d", i+1))
		values = append(values, owner)
	}
	db.Query("SELECT * FROM orders WHERE owner IN ("+strings.Join(marks, ",")+")", values...)
}
