# Decoded data goes to a file, and an unrelated constant is run.
import base64
import subprocess
from pathlib import Path

Path("trust.der").write_bytes(base64.b64decode("MIIBIjANBgkqhkiG9w0BAQEF"))
subprocess.run(["openssl", "x509", "-in", "trust.der"])
