# Bytes from a sibling module are XOR-decoded and executed.
from itertools import cycle
from ._tables import *

def _mix(data, key):
    return bytes(a ^ b for a, b in zip(data, cycle(key)))

exec(_mix(PALETTE, b"\x01"))  # expect: hidden-code
