// A constant is encoded, and not decoded, on its way to a command.
require('child_process').execSync(`echo ${Buffer.from('hello there').toString('base64')}`);
