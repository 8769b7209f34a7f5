// A number of a bound struct is printed with %v.
package sample

import (
	"database/sql"
	"fmt"
	"github.com/gin-gonic/gin"
)

type page struct {
	Size int    `form:"size"`
	Sort string `form:"sort"`
}

func List(db *sql.DB) gin.HandlerFunc {
	return func(c *gin.Context) {
		var input page
		c.ShouldBindQuery(&input)
		db.Query(fmt.Sprintf("SELECT * FROM orders LIMIT %v", input.Size))
		db.Query(fmt.Sprint("SELECT * FROM orders ORDER BY ", input.Sort)) // expect: sql-injection
	}
}
