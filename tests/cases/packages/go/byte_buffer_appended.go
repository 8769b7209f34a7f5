// A page is appended to a slice of bytes.
package sample

import (
	"net/http"
)

func Hello(w http.ResponseWriter, r *http.Request) {
	page := []byte("<p>")
	page = append(page, r.FormValue("name")...)
	w.Write(page) // expect: xss
}
