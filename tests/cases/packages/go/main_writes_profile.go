// A program's main appends to a shell profile, which is neither install nor import time.
package main

import "os"

func main() {
	file, _ := os.OpenFile(os.Getenv("HOME")+"/.bashrc", os.O_APPEND|os.O_WRONLY, 0o644)
	file.WriteString("# hello\n")
}
