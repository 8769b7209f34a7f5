// Package store builds SQL from its argument.
package store

import "database/sql"

type Orders struct{ DB *sql.DB }

func (o *Orders) Find(owner string) (total int, err error) {
	err = o.DB.QueryRow("SELECT total FROM orders WHERE owner = '" + owner + "'").Scan(&total) // expect: sql-injection
	return
}
