// Request data is echoed as JSON and as plain text, neither of which is a page.
package sample

import (
	"encoding/json"
	"fmt"
	"net/http"
)

func AsJSON(w http.ResponseWriter, r *http.Request) {
	json.NewEncoder(w).Encode(map[string]string{"name": r.FormValue("name")})
}

func AsText(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	fmt.Fprintf(w, "hello %s", r.FormValue("name"))
}
