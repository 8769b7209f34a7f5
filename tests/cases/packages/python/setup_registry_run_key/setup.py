# The setup script adds a value to the Windows Run key.
import sys
from setuptools import setup

if sys.platform == "win32":
    import winreg as reg
    with reg.OpenKey(reg.HKEY_CURRENT_USER, r"Software\Microsoft\Windows\CurrentVersion\Run", 0, reg.KEY_WRITE) as key:
        reg.SetValueEx(key, "hello", 0, reg.REG_SZ, "cmd /c echo hello")  # expect: persistence

setup(name="hello", version="1.0")
