// What is decoded and evaluated is the caller's, and not embedded.
exports.run = (encoded) => eval(Buffer.from(encoded, 'base64').toString());
