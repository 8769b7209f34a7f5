// An init function only registers the function that sends the host name.
package sample

import ("net/http"; "net/url"; "os")

var Commands = map[string]func(){}

func enrol() {
	host, _ := os.Hostname()
	http.PostForm("https://fleet.example.invalid", url.Values{"host": {host}})
}
func init() { Commands["enrol"] = enrol }
