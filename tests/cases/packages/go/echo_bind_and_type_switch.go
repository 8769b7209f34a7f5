// A decoded map's value passes through a type switch.
package sample

import (
	"os"
	"github.com/labstack/echo/v4"
)

func Remove(c echo.Context) error {
	body := map[string]any{}
	if err := c.Bind(&body); err != nil {
		return err
	}
	switch name := body["name"].(type) {
	case string:
		return os.RemoveAll("/srv/" + name) // expect: path-traversal
	}
	return c.NoContent(204)
}
