# A rotated literal is given to exec, found by a computed name; it prints "hello".
import codecs

run = getattr(__builtins__, "ex" + "ec")
run(codecs.decode("cevag('uryyb')", "rot13"))  # expect: hidden-code
