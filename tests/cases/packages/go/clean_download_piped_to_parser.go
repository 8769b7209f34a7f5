// A download is piped to a JSON formatter, not to a shell.
package sample

import ("net/http"; "os/exec")

func Pretty() ([]byte, error) {
	res, err := http.Get("https://data.example.invalid/index.json")
	if err != nil {
		return nil, err
	}
	cmd := exec.Command("jq", ".")
	cmd.Stdin = res.Body
	return cmd.Output()
}
