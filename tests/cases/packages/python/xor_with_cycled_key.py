# A literal is XORed with a repeated key and compiled; the literal is a placeholder.
from itertools import cycle

DATA, KEY = b"\x1b\x17\x10\x05\x11\x51\x5a\x4c", b"key"
exec(compile(bytes(a ^ b for a, b in zip(DATA, cycle(KEY))), "<x>", "exec"))  # expect: hidden-code
