# A decorator injects a header as an argument, which enters SQL text.
import functools, sqlite3
import flask

bp = flask.Blueprint("notes", __name__)

def with_owner(view):
    @functools.wraps(view)
    def inner(**kwargs):
        return view(owner=flask.request.headers["X-Owner"], **kwargs)
    return inner

@bp.delete("/notes")
@with_owner
def clear(owner):
    with sqlite3.connect("notes.db") as db:
        db.execute(f"DELETE FROM notes WHERE owner = '{owner}'")  # expect: sql-injection
    return "", 204
