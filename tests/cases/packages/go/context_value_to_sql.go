// Middleware keeps a header in the context, and a handler takes it out.
package sample

import (
	"context"
	"database/sql"
	"net/http"
)

var db *sql.DB

func Tenant(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), "tenant", r.Header.Get("X-Tenant"))))
	})
}

func List(w http.ResponseWriter, r *http.Request) {
	db.QueryContext(r.Context(), "SELECT * FROM orders")
	db.QueryContext(r.Context(), "SELECT * FROM "+r.Context().Value("tenant").(string)) // expect: sql-injection
}
