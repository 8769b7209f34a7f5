# A literal is reversed by the built-in and evaluated; it prints 1.
eval("".join(reversed(")1(tnirp")))  # expect: hidden-code
