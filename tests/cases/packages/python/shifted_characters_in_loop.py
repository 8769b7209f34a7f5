# Each character of a literal is shifted, and the result is evaluated; it prints 1.
def unshift(text):
    out = []
    for letter in text:
        out.append(chr(ord(letter) - 1))
    return "".join(out)


exec(unshift("qsjou)2*"))  # expect: hidden-code
