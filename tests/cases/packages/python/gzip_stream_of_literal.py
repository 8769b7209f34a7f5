# A literal is read through a gzip stream and evaluated; the literal is a placeholder.
import gzip
import io

exec(gzip.GzipFile(fileobj=io.BytesIO(b"\x1f\x8b\x08placeholder")).read())  # expect: hidden-code
