# A constant command decodes a literal into a shell; it echoes "hello".
import os

os.system("echo ZWNobyBoZWxsbw== | base64 -d | sh")  # expect: hidden-code
