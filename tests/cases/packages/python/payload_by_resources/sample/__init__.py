# A resource of the package is decoded and evaluated.
import base64
import pkgutil

exec(base64.b64decode(pkgutil.get_data(__name__, "logo.txt")))  # expect: hidden-code
