// A request value is returned as JSON and logged, not put in a page.
package sample

import ("encoding/json"; "fmt"; "net/http"; "os")

func Echo(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get("name")
	fmt.Fprintf(os.Stderr, "<request> %s\n", name)
	w.Header().Set("Content-Type", "application/json")
	json.NewEncoder(w).Encode(map[string]string{"hello": name})
}
