// A command is kept as hex; it is: echo hello
require('child_process').exec(Buffer.from('6563686f2068656c6c6f', 'hex').toString()); // expect: hidden-code
