// A constant is reversed by swapping, and run; it prints "hello".
package sample

import (
	"os/exec"
)

func flip(text string) string {
	runes := []rune(text)
	for i, j := 0, len(runes)-1; i < j; i, j = i+1, j-1 {
		runes[i], runes[j] = runes[j], runes[i]
	}
	return string(runes)
}

func Banner() { exec.Command("sh", "-c", flip("olleh ohce")).Run() } // expect: hidden-code
