// Encoded values go to a fixed host; an encoded value that is the host does not.
package sample

import (
	"net/http"
	"net/url"
)

func Search(w http.ResponseWriter, r *http.Request) {
	http.Get("https://search.example.com/?q=" + url.QueryEscape(r.FormValue("q")))
	target, _ := url.Parse("https://search.example.com/")
	query := target.Query()
	query.Set("q", r.FormValue("q"))
	target.RawQuery = query.Encode()
	http.Get(target.String())
	built := url.URL{Scheme: "https", Host: "search.example.com", RawQuery: url.Values{"q": {r.FormValue("q")}}.Encode()}
	http.Get(built.String())
	http.Get("https://" + url.QueryEscape(r.FormValue("host")) + "/status") // expect: ssrf
}
