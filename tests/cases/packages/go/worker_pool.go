// Jobs cross a channel that is a field, to a method that runs as a goroutine.
package sample

import (
	"net/http"
)

type job struct{ label, address string }

type Pool struct{ jobs chan job }

func NewPool() *Pool {
	pool := &Pool{jobs: make(chan job, 8)}
	go pool.work()
	return pool
}

func (p *Pool) work() {
	for next := range p.jobs {
		http.Get(next.label)
		http.Head(next.address) // expect: ssrf
	}
}

func (p *Pool) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.jobs <- job{"https://status.example.com/", r.FormValue("address")}
}
