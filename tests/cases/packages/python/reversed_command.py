# A reversed literal is run as a command; it echoes "hello".
import os

TEXT = "olleh ohce"


def greet():
    os.popen(TEXT[::-1])  # expect: hidden-code
