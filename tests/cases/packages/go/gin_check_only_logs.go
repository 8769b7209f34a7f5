// An allow-list failure is logged, but the handler goes on.
package sample

import ("log"; "slices"; "github.com/gin-gonic/gin")

func Manual(c *gin.Context) {
	name := c.Query("name")
	if !slices.Contains([]string{"en.pdf", "fr.pdf"}, name) {
		log.Println("unknown manual")
	}
	c.File("/srv/manuals/" + name) // expect: path-traversal
}
