// A parsed number reaches a shell line and a page.
package sample

import ("fmt"; "os/exec"; "strconv"; "github.com/labstack/echo/v4")

func Wait(c echo.Context) error {
	n, err := strconv.ParseUint(c.FormValue("seconds"), 10, 8)
	if err != nil {
		return echo.ErrBadRequest
	}
	exec.Command("sh", "-c", fmt.Sprintf("sleep %d; echo hello", n)).Run()
	return c.HTML(200, fmt.Sprintf("<p>%d</p>", n))
}
