// A method that an embedded struct lends runs the query.
package sample

import (
	"database/sql"
	"net/http"
)

type store struct{ *sql.DB }

func (s store) find(owner string) {
	s.Query("SELECT * FROM orders WHERE owner = '" + owner + "'") // expect: sql-injection
}

type Server struct {
	store
	name string
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.find(r.PathValue("owner"))
}
