// A handler wrapped for async errors passes a destructured value to the shell.
const router = require('express').Router();
const exec = require('util').promisify(require('child_process').exec);

const guarded = (fn) => (req, res, next) => Promise.resolve(fn(req, res)).catch(next);
router.post('/greet', guarded(async ({ body: { name } }, res) => {
  await exec(`echo hello ${name}`); // expect: command-injection
  res.sendStatus(204);
}));
module.exports = router;
