// A function compares a value with each of a list of constants.
package sample

import (
	"net/http"
	"os"
)

var pages = []string{"terms", "help"}

func allowed(name string) bool {
	for _, page := range pages {
		if page == name {
			return true
		}
	}
	return false
}

func Page(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	if !allowed(name) {
		return
	}
	os.ReadFile("/srv/" + name)
}
