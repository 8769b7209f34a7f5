// Request data is escaped for the page, and printed unescaped only to the log.
package sample

import (
	"fmt"
	"html"
	"log"
	"net/http"
	"os"
	"strings"
)

func Hello(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get("name")
	fmt.Fprintf(os.Stderr, "<p>%s</p>", name)
	log.Printf("%s", name)
	var page strings.Builder
	page.WriteString("<p>")
	page.WriteString(html.EscapeString(name))
	w.Write([]byte(page.String()))
}
