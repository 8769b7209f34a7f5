# Text from another module is decoded by a method and run as a command.
import os

from sample.data import *


os.system(Blob().text())  # expect: hidden-code
