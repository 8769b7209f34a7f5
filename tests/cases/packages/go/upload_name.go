// An upload is saved under a name from the form; the name of the upload itself has no folders.
package sample

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
)

func Upload(w http.ResponseWriter, r *http.Request) {
	file, header, _ := r.FormFile("file")
	out, _ := os.Create(filepath.Join("uploads", filepath.Base(header.Filename)))
	io.Copy(out, file)
	other, _ := os.Create(filepath.Join("uploads", r.FormValue("name"))) // expect: path-traversal
	io.Copy(other, file)
}
