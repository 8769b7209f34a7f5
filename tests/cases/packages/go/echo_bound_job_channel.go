// A bound body goes over a channel to a worker's shell line.
package sample

import ("os/exec"; "github.com/labstack/echo/v4")

type job struct{ Name string `json:"name"` }

func Mount(e *echo.Echo) {
	jobs := make(chan *job, 8)
	go func() {
		for j := range jobs {
			exec.Command("sh", "-c", "echo hello "+j.Name).Run() // expect: command-injection
		}
	}()
	e.POST("/jobs", func(c echo.Context) error {
		j := new(job)
		if err := c.Bind(j); err != nil {
			return err
		}
		jobs <- j
		return c.NoContent(202)
	})
}
