# A list of bytes is evaluated; it prints 1.
exec(bytes([112, 114, 105, 110, 116, 40, 49, 41]).decode())  # expect: hidden-code
