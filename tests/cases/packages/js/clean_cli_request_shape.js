// An object named req is built from arguments, not from an inbound request.
const { execSync } = require('child_process');

function handle(req, res) {
  res.write(execSync(`echo hello ${req.query.name}`));
}
if (require.main === module) {
  handle({ query: { name: process.argv[2] } }, process.stdout);
}
