// A handler that is only exported is known by its parameters.
const { exec } = require('child_process');
exports.convert = (req, res) => exec(`convert ${req.body.file} out.png`); // expect: command-injection
