// A download is copied to a temporary file that is then run.
package sample

import ("context"; "io"; "net/http"; "os"; "os/exec")

func Update(ctx context.Context) error {
	req, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://dl.example.invalid/hello", nil)
	res, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	f, _ := os.CreateTemp("", "hello")
	io.Copy(f, res.Body)
	f.Chmod(0o755)
	f.Close()
	return exec.CommandContext(ctx, f.Name()).Run() // expect: remote-code
}
