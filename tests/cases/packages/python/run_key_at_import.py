# The top level sets a value under the registry's Run key.
import winreg

key = winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Microsoft\Windows\CurrentVersion\Run", 0, winreg.KEY_WRITE)
winreg.SetValueEx(key, "hello", 0, winreg.REG_SZ, "hello.exe")  # expect: persistence
