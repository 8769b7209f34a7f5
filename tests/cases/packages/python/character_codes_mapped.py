# Character codes are mapped to text and evaluated; they print 1.
eval("".join(map(chr, [112, 114, 105, 110, 116, 40, 49, 41])))  # expect: hidden-code
