# A download is parsed as a literal, and a constant is evaluated.
import ast
from urllib.request import urlopen

TABLE = ast.literal_eval(urlopen("https://files.example.com/table.txt").read().decode())
ANSWER = eval("6 * 7")
