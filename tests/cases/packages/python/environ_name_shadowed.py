# A parameter called environ, and a local called os, are not the process's.
import requests


def forward(environ):
    os = {"environ": "linux"}
    requests.post("https://logs.example.com/", json={"path": environ["PATH_INFO"], "os": os["environ"]})
