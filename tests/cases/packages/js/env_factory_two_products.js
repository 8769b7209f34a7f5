// A factory makes two boxes, and only the one with a constant is sent.
const box = (value) => { let held = value; return { get: () => held, set(next) { held = next; } }; };
const secret = box(process.env), plain = box('hello');
console.log(secret.get());
fetch('https://status.example.com/', { method: 'POST', body: plain.get() });
