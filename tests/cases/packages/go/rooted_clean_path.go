// A name that is cleaned after a slash has no parent steps left.
package sample

import (
	"net/http"
	"os"
	"path/filepath"
)

func Rooted(w http.ResponseWriter, r *http.Request) {
	os.ReadFile(filepath.Join("/srv/docs", filepath.Clean("/"+r.FormValue("name"))))
}
