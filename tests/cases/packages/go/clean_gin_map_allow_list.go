// A column is checked in a constant set and the owner is bound.
package sample

import ("github.com/gin-gonic/gin"; "github.com/jmoiron/sqlx")

var columns = map[string]bool{"id": true, "title": true}

func List(db *sqlx.DB) gin.HandlerFunc {
	return func(c *gin.Context) {
		sort := c.Query("sort")
		if !columns[sort] {
			sort = "id"
		}
		var ids []int
		db.Select(&ids, "SELECT id FROM books WHERE owner = ? ORDER BY "+sort, c.Query("owner"))
		c.JSON(200, ids)
	}
}
