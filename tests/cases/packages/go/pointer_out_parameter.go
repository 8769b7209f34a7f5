// A helper writes request data through a pointer.
package sample

import (
	"net/http"
	"os"
)

func fill(r *http.Request, out *string) { *out = r.FormValue("name") }

func Remove(w http.ResponseWriter, r *http.Request) {
	var name string
	fill(r, &name)
	os.Remove(name) // expect: path-traversal
}
