// Routes are added by a function of another file.
const express = require('express');
const app = express();
require('./routes')(app.route('/files/:name'), { read: require('fs').promises.readFile });
