# A decoded constant goes to the package's own arithmetic eval.
import codecs

class Calculator:
    def eval(self, text):
        return sum(int(term) for term in text.split("+"))

SAMPLE = codecs.decode("312b32", "hex").decode()
RESULT = Calculator().eval(SAMPLE)
