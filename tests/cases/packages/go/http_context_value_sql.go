// Middleware puts a header in the context, and the handler builds SQL from it.
package sample

import ("context"; "net/http"; "github.com/jackc/pgx/v5/pgxpool")

type key struct{}

func Handler(pool *pgxpool.Pool) http.Handler {
	inner := func(w http.ResponseWriter, r *http.Request) {
		tenant := r.Context().Value(key{}).(string)
		pool.Exec(r.Context(), "DELETE FROM "+tenant+".sessions") // expect: sql-injection
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		inner(w, r.WithContext(context.WithValue(r.Context(), key{}, r.Header.Get("X-Tenant"))))
	})
}
