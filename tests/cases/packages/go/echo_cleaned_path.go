// Cleaning a path does not confine it.
package sample

import ("os"; "path/filepath"; "github.com/labstack/echo/v4")

func Remove(c echo.Context) error {
	name := filepath.Clean(c.QueryParam("name"))
	if err := os.RemoveAll(filepath.Join("/srv/cache", name)); err != nil { // expect: path-traversal
		return err
	}
	return c.NoContent(204)
}
