// A route's variable is written with io.WriteString; an error page is plain text.
package sample

import (
	"io"
	"net/http"
	"github.com/gorilla/mux"
)

func Hello(w http.ResponseWriter, r *http.Request) {
	name := mux.Vars(r)["name"]
	http.Error(w, name, 400)
	io.WriteString(w, "<p>"+name+"</p>") // expect: xss
}
