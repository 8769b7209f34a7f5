# Downloaded text is parsed by literal_eval, imported under a short name.
from ast import literal_eval as eval
from urllib.request import urlopen

def rates():
    with urlopen("https://data.example.invalid/rates.txt") as reply:
        table = eval(reply.read().decode())
    return {name: float(rate) for name, rate in table.items()}
