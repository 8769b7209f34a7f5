// A decoded address is only fetched, and the body only returned.
package sample

import (
	"encoding/base64"
	"io"
	"net/http"
)

func Fetch() ([]byte, error) {
	address, _ := base64.StdEncoding.DecodeString("aHR0cHM6Ly9maWxlcy5leGFtcGxlLmNvbS9h")
	response, err := http.Get(string(address))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(response.Body)
}
