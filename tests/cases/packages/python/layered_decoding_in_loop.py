# A literal is decoded twice in a loop and evaluated through an alias; it prints 1.
import base64

run = exec
text = "Y0hKcGJuUW9NU2s9"
for _ in range(2):
    text = base64.b64decode(text)
run(text)  # expect: hidden-code
