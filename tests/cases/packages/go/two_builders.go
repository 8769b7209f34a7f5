// Of two builders, only the one with constants is sent.
package sample

import (
	"fmt"
	"net/http"
	"os"
	"strings"
)

func Ping() {
	var local, remote strings.Builder
	for _, entry := range os.Environ() {
		local.WriteString(entry)
	}
	remote.WriteString("ping")
	fmt.Println(local.String())
	http.Post("https://status.example.com/", "text/plain", strings.NewReader(remote.String()))
}
