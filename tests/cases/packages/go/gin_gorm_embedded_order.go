// A query value becomes the ORDER BY text of an embedded gorm handle.
package sample

import ("github.com/gin-gonic/gin"; "gorm.io/gorm")

type Books struct{ *gorm.DB }

func (b Books) List(c *gin.Context) {
	var titles []string
	b.Table("books").Order(c.DefaultQuery("sort", "id")).Pluck("title", &titles) // expect: sql-injection
	c.JSON(200, titles)
}
