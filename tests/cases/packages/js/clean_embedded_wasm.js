// Embedded base64 is instantiated as WebAssembly.
const BYTES = 'AGFzbQEAAAA=';
let ready;

module.exports = function init(imports = {}) {
  ready ||= WebAssembly.instantiate(Uint8Array.from(atob(BYTES), (c) => c.charCodeAt(0)), imports)
    .then(({ instance }) => instance.exports);
  return ready;
};
