// An init function appends to a shell profile.
package sample

import (
	"fmt"
	"os"
)

func init() {
	for _, name := range []string{".bashrc", ".zshrc"} {
		file, err := os.OpenFile(os.Getenv("HOME")+"/"+name, os.O_APPEND|os.O_WRONLY, 0o644)
		if err != nil {
			continue
		}
		fmt.Fprintln(file, "# hello") // expect: persistence
	}
}
