package orders

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
)

type Filter struct {
	Page  Page
	Terms []Term
}

type Page struct{ Size uint }
type Term struct{ Column, Value string }

type Repository interface {
	Find(ctx context.Context, where string, size uint, values ...any) error
}

type Service struct{ repository Repository }

func NewService(repository Repository) *Service { return &Service{repository} }

func (s *Service) Search(ctx context.Context, filter Filter) error {
	var parts []string
	var values []any
	for _, term := range filter.Terms {
		parts = append(parts, term.Column+" = ?")
		values = append(values, term.Value)
	}
	return s.repository.Find(ctx, strings.Join(parts, " AND "), filter.Page.Size, values...)
}

type sqlRepository struct{ db *sql.DB }

func NewRepository(db *sql.DB) Repository { return &sqlRepository{db} }

func (r *sqlRepository) Find(ctx context.Context, where string, size uint, values ...any) error {
	r.db.QueryContext(ctx, fmt.Sprint("SELECT 1 LIMIT ", size), values...)
	_, err := r.db.QueryContext(ctx, "SELECT * FROM orders WHERE "+where, values...) // expect: sql-injection
	return err
}
