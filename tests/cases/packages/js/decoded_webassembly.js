// Embedded WebAssembly is decoded and instantiated.
const bytes = Uint8Array.from(atob('AGFzbQEAAAA='), (letter) => letter.charCodeAt(0));
module.exports = new WebAssembly.Instance(new WebAssembly.Module(bytes), {}).exports;
