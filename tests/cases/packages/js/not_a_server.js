// An object with a `get` and a `send` of its own is no server.
const { execSync } = require('child_process');
const app = { get(path, handler) { handler({ query: { name: 'hello' } }, { send: console.log }); } };
app.get('/a', (req, res) => res.send(execSync(`echo ${req.query.name}`)));
