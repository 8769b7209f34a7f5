# A token goes to the address that the user configures.
import json, os
from urllib.request import Request, urlopen

def read(path, address=None):
    address = address or os.environ["VAULT_ADDR"]
    req = Request(address + "/v1/" + path, headers={"X-Vault-Token": os.environ["VAULT_TOKEN"]})
    with urlopen(req) as reply:
        return json.load(reply)
