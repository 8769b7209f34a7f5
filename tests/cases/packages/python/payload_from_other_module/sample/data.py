# The pieces echo "hello".
import binascii


class Blob:
    PIECES = ("6563686f", "2068656c6c6f")

    def text(self):
        return binascii.unhexlify("".join(self.PIECES)).decode()
