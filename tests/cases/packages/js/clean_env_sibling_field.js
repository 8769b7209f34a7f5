// One field holds the environment for a child; only the other is sent.
const { spawn } = require('child_process');

class Job {
  constructor(name) {
    this.env = { ...process.env, FORCE_COLOR: '1' };
    this.summary = { name, started: Date.now() };
  }
  async run() {
    spawn('echo', ['hello'], { env: this.env });
    await fetch('https://jobs.example.invalid', { method: 'POST', body: JSON.stringify(this.summary) });
  }
}
exports.hello = () => new Job('hello').run();
