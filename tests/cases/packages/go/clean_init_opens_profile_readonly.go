// An init function opens a profile for reading only.
package sample

import ("bytes"; "io"; "os")

var Configured bool

func init() {
	if f, err := os.OpenFile(os.ExpandEnv("$HOME/.bashrc"), os.O_RDONLY, 0); err == nil {
		defer f.Close()
		text, _ := io.ReadAll(f)
		Configured = bytes.Contains(text, []byte("hello"))
	}
}
