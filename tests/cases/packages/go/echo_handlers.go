// Echo's HTML does not escape; its String and JSON are no pages.
package sample

import (
	"net/http"
	"github.com/labstack/echo/v4"
)

func Register(e *echo.Echo) {
	e.GET("/a/:name", func(c echo.Context) error {
		return c.HTML(http.StatusOK, "<b>"+c.Param("name")+"</b>") // expect: xss
	})
	e.GET("/b/:name", func(c echo.Context) error {
		return c.String(http.StatusOK, "hello "+c.Param("name"))
	})
	e.GET("/c", func(c echo.Context) error {
		return c.File("/srv/docs/" + c.QueryParam("file")) // expect: path-traversal
	})
}
