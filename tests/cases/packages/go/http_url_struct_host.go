// A form value is the host of a URL struct.
package sample

import ("net/http"; "net/url"; "time")

var client = &http.Client{Timeout: time.Second}

func Health(w http.ResponseWriter, r *http.Request) {
	u := url.URL{Scheme: "https", Host: r.FormValue("node"), Path: "/health"}
	if res, err := client.Get(u.String()); err == nil { // expect: ssrf
		w.WriteHeader(res.StatusCode)
	}
}
