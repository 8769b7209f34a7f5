// A request is made to a fixed host with request data as its body and header.
package sample

import (
	"net/http"
	"strings"
)

func Forward(w http.ResponseWriter, r *http.Request) {
	request, _ := http.NewRequestWithContext(r.Context(), "POST", "https://api.example.com/notes", strings.NewReader(r.FormValue("note")))
	request.Header.Set("X-User", r.Header.Get("X-User"))
	http.DefaultClient.Do(request)
}
