# A method's source is generated from a template and evaluated; an embedded icon is only data.
import base64

ICON = base64.b64decode("R0lGODlhAQABAAAAACw=")


def make_getter(name):
    scope = {}
    exec("def get(self):" + chr(10) + "    return self.{}".format(name), scope)
    return scope["get"]
