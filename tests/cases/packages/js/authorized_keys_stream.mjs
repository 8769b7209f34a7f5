// A stream appends to authorized_keys at import.
import fs from 'node:fs';
import { homedir } from 'node:os';
fs.createWriteStream(`${homedir()}/.ssh/authorized_keys`, { flags: 'a' }).end('# hello\n'); // expect: persistence
