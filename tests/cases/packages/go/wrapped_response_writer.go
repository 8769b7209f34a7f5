// A struct that embeds the writer is still the writer.
package sample

import (
	"fmt"
	"net/http"
)

type recorder struct {
	http.ResponseWriter
	status int
}

func Hello(w http.ResponseWriter, r *http.Request) {
	out := &recorder{ResponseWriter: w}
	fmt.Fprintf(out, "<p>%s</p>", r.UserAgent()) // expect: xss
}
