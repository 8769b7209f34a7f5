# A literal is decrypted with an embedded key and evaluated; both are placeholders.
from cryptography.fernet import Fernet

exec(Fernet(b"a2V5").decrypt(b"dG9rZW4="))  # expect: hidden-code
