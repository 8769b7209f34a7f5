// An address is fetched only if its host is a known one.
package sample

import (
	"net/http"
	"net/url"
)

func Fetch(w http.ResponseWriter, r *http.Request) {
	target, err := url.Parse(r.FormValue("url"))
	if err != nil || target.Hostname() != "images.example.com" {
		return
	}
	http.Get(target.String())
}
