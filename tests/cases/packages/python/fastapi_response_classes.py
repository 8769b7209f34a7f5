# Text that a handler returns is JSON, unless the route says that it is a page.
from fastapi import FastAPI
from fastapi.responses import HTMLResponse

app = FastAPI()


@app.get("/plain")
def plain(name: str):
    return f"<p>{name}</p>"


@app.get("/page", response_class=HTMLResponse)
def page(name: str):
    return f"<p>{name}</p>"  # expect: xss
