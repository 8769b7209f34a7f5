# Arguments, standard input and the environment are not request data.
import os
import sys


def main():
    os.system("ls " + sys.argv[1])
    print(eval(input()))
    open(os.environ["REPORT_FILE"]).close()
