// Request data only chooses among constants.
package sample

import (
	"net/http"
)

var mirrors = map[string]string{"eu": "https://eu.example.com/", "us": "https://us.example.com/"}

func Mirror(w http.ResponseWriter, r *http.Request) {
	if address, ok := mirrors[r.FormValue("region")]; ok {
		http.Get(address)
	}
}
