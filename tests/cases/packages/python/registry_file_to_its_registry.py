# A registry's credentials go to the address that the caller gives.
import os

import requests


def upload(repository, archive):
    with open(os.path.expanduser("~/.pypirc")) as handle:
        token = handle.read().split("=")[-1]
    requests.post(repository, data=archive, auth=("__token__", token))
