# A lambda unpacks embedded data through dynamic imports; the literal is a placeholder.
unpack = lambda text: __import__("marshal").loads(__import__("zlib").decompress(text))  # noqa: E731

exec(unpack(b"\x78\x9c\x2b\xc8\x49\x4c\x4e\xcd\xc8\xcf\x49\x49\x2d\x02\x00\x1b\x0a\x04\x84"))  # expect: hidden-code
