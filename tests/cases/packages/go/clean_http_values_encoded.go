// A value is encoded into the query of a fixed host.
package sample

import ("net/http"; "net/url")

func Search(w http.ResponseWriter, r *http.Request) {
	u, _ := url.Parse("https://search.example.com/find")
	u.RawQuery = url.Values{"q": {r.FormValue("q")}}.Encode()
	if res, err := http.Get(u.String()); err == nil {
		w.WriteHeader(res.StatusCode)
	}
}
