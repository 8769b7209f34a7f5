// The request is one that the program builds from its arguments, not an inbound one.
package main

import ("net/http"; "os")

func main() {
	req, _ := http.NewRequest("HEAD", os.Args[1], nil)
	if res, err := http.DefaultClient.Do(req); err == nil {
		os.WriteFile("status/"+req.URL.Path, []byte(res.Status), 0o644)
	}
}
