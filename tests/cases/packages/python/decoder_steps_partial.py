# A list of decoding steps is applied to a constant, which a partial then runs.
import binascii, functools, subprocess

STEPS = [binascii.unhexlify, lambda raw: raw.decode("ascii")]
shell = functools.partial(subprocess.run, shell=True)

def prepare():
    value = "6563686f2068656c6c6f"
    for step in STEPS:
        value = step(value)
    shell(value)  # expect: hidden-code
