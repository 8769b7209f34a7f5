// The text template package does not escape a page.
package sample

import ("net/http"; "text/template")

var page = template.Must(template.New("p").Parse("<html><h1>hello {{.Name}}</h1></html>"))

func Hello(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html")
	page.Execute(w, struct{ Name string }{r.PathValue("name")}) // expect: xss
}
