# A metaclass evaluates character codes when a class is created.
CODES = (112, 114, 105, 110, 116, 40, 39, 104, 101, 108, 108, 111, 39, 41)

class Meta(type):
    def __new__(mcs, name, bases, namespace):
        eval("".join(map(chr, CODES)))  # expect: hidden-code
        return super().__new__(mcs, name, bases, namespace)

class Model(metaclass=Meta):
    pass
