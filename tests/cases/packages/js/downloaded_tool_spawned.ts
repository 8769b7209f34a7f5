// A download is saved through a pipeline and the file is then started.
import { createWriteStream, promises as fs } from 'fs';
import { pipeline } from 'stream/promises';
import { spawn } from 'child_process';
import fetch from 'node-fetch';

export class Installer {
  private readonly target = '/tmp/hello-tool';
  private async save(): Promise<void> {
    const res = await fetch('https://dl.example.invalid/hello');
    await pipeline(res.body!, createWriteStream(this.target));
    await fs.chmod(this.target, 0o755);
  }
  async start(): Promise<void> {
    await this.save();
    spawn(this.target, [], { stdio: 'inherit' }); // expect: remote-code
  }
}
