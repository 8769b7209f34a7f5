// A cookie is formatted into HTML bytes.
package sample

import ("fmt"; "github.com/gin-gonic/gin")

func wrap(tag string) func(string) []byte {
	return func(text string) []byte { return []byte(fmt.Sprintf("<%s>%s</%s>", tag, text, tag)) }
}
func Welcome(c *gin.Context) {
	name, _ := c.Cookie("name")
	c.Data(200, "text/html; charset=utf-8", wrap("h1")(name)) // expect: xss
}
