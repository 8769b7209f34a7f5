// A bound body passes through a handler, a service and a repository that main wires together.
package main

import (
	"database/sql"

	"example.com/shop/internal/orders"
	"github.com/gin-gonic/gin"
)

func main() {
	db, _ := sql.Open("postgres", "")
	handler := orders.NewHandler(orders.NewService(orders.NewRepository(db)))
	router := gin.Default()
	router.Group("/v1").POST("/search", handler.Search)
	router.Run()
}
