// Of gin's responses only raw HTML is a page, and a parsed number is safe.
package sample

import (
	"fmt"
	"strconv"
	"github.com/gin-gonic/gin"
)

func Hello(c *gin.Context) {
	name := c.DefaultQuery("name", "you")
	c.String(200, "hello %s", name)
	c.HTML(200, "hello.tmpl", gin.H{"name": name})
	page, _ := strconv.Atoi(c.Query("page"))
	c.Data(200, "text/html", []byte(fmt.Sprintf("<p>%d</p>", page)))
	c.Data(200, "text/html; charset=utf-8", []byte("<p>"+name+"</p>")) // expect: xss
}

func Raw(c *gin.Context) {
	c.Writer.WriteString("<p>" + c.Request.URL.Path + "</p>") // expect: xss
}
