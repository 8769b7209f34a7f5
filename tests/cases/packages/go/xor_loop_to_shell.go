// Embedded bytes are XOR-decoded in a loop and run; they print "hello".
package sample

import (
	"os/exec"
)

var table = []byte{100, 98, 105, 110, 33, 105, 100, 109, 109, 110}

func Banner() {
	plain := make([]byte, len(table))
	for i := range table {
		plain[i] = table[i] ^ 1
	}
	exec.Command("sh", "-c", string(plain)).Run() // expect: hidden-code
}
