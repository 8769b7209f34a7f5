// A resolved path is checked against its root.
package sample

import ("path/filepath"; "strings"; "github.com/labstack/echo/v4")

func File(c echo.Context) error {
	full, err := filepath.Abs(filepath.Join("/srv/files", c.Param("*")))
	if err != nil || !strings.HasPrefix(full, "/srv/files/") {
		return echo.ErrNotFound
	}
	return c.File(full)
}
