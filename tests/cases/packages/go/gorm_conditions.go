// GORM binds placeholders and structs, but not text.
package sample

import (
	"github.com/gin-gonic/gin"
	"gorm.io/gorm"
)

type order struct{ Owner string }

type Handler struct{ db *gorm.DB }

func (h *Handler) List(c *gin.Context) {
	var orders []order
	h.db.Where("owner = ?", c.Query("owner")).Find(&orders)
	h.db.Where(&order{Owner: c.Query("owner")}).Find(&orders)
	h.db.Model(&order{}).
		Order(c.Query("sort")). // expect: sql-injection
		Find(&orders)
}
