# An embedded script is decoded into a file, which is run; it echoes "hello".
import base64
import subprocess


def start():
    with open("/tmp/greet", "wb") as program:
        program.write(base64.b64decode("ZWNobyBoZWxsbw=="))
    subprocess.call(["sh", "/tmp/greet"])  # expect: hidden-code
