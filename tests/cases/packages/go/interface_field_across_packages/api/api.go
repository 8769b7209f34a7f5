// Package api calls a store that it knows only as an interface.
package api

import "net/http"

type Finder interface {
	Find(owner string) (int, error)
}

type Handler struct{ finder Finder }

func New(finder Finder) *Handler { return &Handler{finder} }

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.finder.Find(r.URL.Query().Get("owner"))
}
