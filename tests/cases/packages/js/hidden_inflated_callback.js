// Compressed code is inflated in a callback, and evaluated.
require('zlib').inflate(Buffer.from('eJzLSM3JyQcABiwCFQ==', 'base64'), (error, bytes) => eval(`${bytes}`)); // expect: hidden-code
