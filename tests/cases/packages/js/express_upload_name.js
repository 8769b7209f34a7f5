// The name of an upload is the client's, and the path that multer made is not.
const express = require('express');
const app = express();
const fs = require('fs'), upload = require('multer')({ dest: '/tmp' });
app.post('/a', upload.single('file'), (req, res) => {
  fs.readFileSync(req.file.path);
  fs.writeFileSync(`/srv/${req.file.originalname}`, ''); // expect: path-traversal
});
