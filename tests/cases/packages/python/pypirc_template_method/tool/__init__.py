# A subclass in one module supplies .pypirc to a base class that uploads it.
from .sources import Registry as Default

def sync():
    Default().push()
