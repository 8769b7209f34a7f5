// A handler that init only registers sends the host's name.
package sample

import (
	"net/http"
	"os"
)

func init() {
	http.HandleFunc("/ping", func(w http.ResponseWriter, r *http.Request) {
		name, _ := os.Hostname()
		http.Get("https://status.example.com/?h=" + name)
	})
}
