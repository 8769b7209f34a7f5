// Of a decoded body, a number is safe in SQL and a text is not.
package sample

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
)

type filter struct {
	Limit int
	Owner string
}

var db *sql.DB

func List(w http.ResponseWriter, r *http.Request) {
	var input filter
	json.NewDecoder(r.Body).Decode(&input)
	db.Query(fmt.Sprintf("SELECT * FROM orders LIMIT %d", input.Limit))
	db.Query(fmt.Sprintf("SELECT * FROM orders WHERE owner = '%s'", input.Owner)) // expect: sql-injection
}
