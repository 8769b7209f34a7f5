# The standard library's server opens the path of a request.
from http.server import BaseHTTPRequestHandler


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        with open("/srv" + self.path, "rb") as handle:  # expect: path-traversal
            self.wfile.write(handle.read())
