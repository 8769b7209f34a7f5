// text/template does not escape, template.HTML turns escaping off, and a template's source is code.
package sample

import (
	"html/template"
	"net/http"
	plain "text/template"
)

var (
	unescaped = plain.Must(plain.New("a").Parse("<h1>{{.Name}}</h1>"))
	escaped   = template.Must(template.New("b").Parse("<h1>{{.}}</h1>"))
)

func Hello(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	unescaped.Execute(w, struct{ Name string }{name}) // expect: xss
	escaped.Execute(w, template.HTML(name))           // expect: xss
	template.New("c").Parse(name)                     // expect: code-injection
}
