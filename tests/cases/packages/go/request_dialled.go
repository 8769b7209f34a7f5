// A host from the request is dialled, and a built address has it as its host.
package sample

import (
	"net"
	"net/http"
	"net/url"
)

func Probe(w http.ResponseWriter, r *http.Request) {
	net.Dial("tcp", net.JoinHostPort(r.FormValue("host"), "80")) // expect: ssrf
	address := url.URL{Scheme: "http", Host: r.FormValue("host")}
	http.Get(address.String()) // expect: ssrf
}
