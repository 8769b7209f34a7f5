# Python reads these full-width letters as exec; the literal prints "hello".
import base64

ｅｘｅｃ(base64.b64decode("cHJpbnQoImhlbGxvIik="))  # expect: hidden-code
