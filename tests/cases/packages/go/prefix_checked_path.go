// A joined path is checked against its folder; a raw one is checked in vain.
package sample

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
)

const root = "/srv/docs"

func Read(w http.ResponseWriter, r *http.Request) {
	full := filepath.Join(root, r.FormValue("name"))
	if !strings.HasPrefix(full, root+string(os.PathSeparator)) {
		return
	}
	http.ServeFile(w, r, full)
}

func ReadRaw(w http.ResponseWriter, r *http.Request) {
	full := root + "/" + r.FormValue("name")
	if strings.HasPrefix(full, root) {
		os.Open(full) // expect: path-traversal
	}
}
