package orders

import "github.com/gin-gonic/gin"

type Handler struct{ service *Service }

func NewHandler(service *Service) *Handler { return &Handler{service: service} }

func (h *Handler) Search(c *gin.Context) {
	request := new(Filter)
	if err := c.ShouldBindJSON(request); err != nil {
		c.AbortWithStatusJSON(400, gin.H{"error": err.Error()})
		return
	}
	c.JSON(200, h.service.Search(c.Request.Context(), *request))
}
