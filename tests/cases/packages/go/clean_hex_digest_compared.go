// A decoded constant is only compared with a command's output.
package sample

import ("bytes"; "encoding/hex"; "os/exec")

func SelfTest() bool {
	want, _ := hex.DecodeString("68656c6c6f0a")
	got, err := exec.Command("sh", "-c", "echo hello").Output()
	return err == nil && bytes.Equal(want, got)
}
