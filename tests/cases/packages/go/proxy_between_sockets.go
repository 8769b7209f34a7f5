// Two connections are copied to each other.
package sample

import (
	"io"
	"net"
)

func Proxy(listener net.Listener, upstream string) {
	for {
		client, _ := listener.Accept()
		server, _ := net.Dial("tcp", upstream)
		go io.Copy(client, server)
		go io.Copy(server, client)
	}
}
