// Bytes are XORed with a key by map, and evaluated.
const KEY = 7;
const bytes = Uint8Array.from([100, 104, 105, 116, 104, 107, 98]).map((byte) => byte ^ KEY);
eval(new TextDecoder().decode(bytes)); // expect: hidden-code
