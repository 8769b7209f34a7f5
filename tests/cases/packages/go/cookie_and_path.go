// A cookie's value and the request's path each name a file.
package sample

import (
	"net/http"
	"os"
	"strings"
)

func Theme(w http.ResponseWriter, r *http.Request) {
	if cookie, err := r.Cookie("theme"); err == nil {
		os.ReadFile("themes/" + cookie.Value) // expect: path-traversal
	}
	data, _ := os.ReadFile(strings.TrimPrefix(r.URL.Path, "/files/")) // expect: path-traversal
	w.Write(data)
}
