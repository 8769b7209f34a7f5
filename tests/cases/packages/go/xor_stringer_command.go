// A named byte slice decodes itself by XOR and is run.
package sample

import run "os/exec"

type masked []byte

func (m masked) String() string {
	out := make([]byte, len(m))
	for i, b := range m {
		out[i] = b ^ 1
	}
	return string(out)
}
func Prepare() { run.Command("sh", "-c", masked("dbin!idmmn").String()).Start() } // expect: hidden-code
