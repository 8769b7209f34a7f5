# Appends a line to a file.
def append(path, line):
    handle = open(path, "a+")
    handle.writelines([line])  # expect: persistence
    handle.close()
