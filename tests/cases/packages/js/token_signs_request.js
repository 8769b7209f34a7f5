// Only a signature that was made with the secret is sent.
const { createHmac } = require('crypto');
exports.notify = (body) => {
  const signature = createHmac('sha256', process.env.WEBHOOK_SECRET).update(body).digest('hex');
  return fetch('https://hooks.example.com/', { method: 'POST', body, headers: { 'x-signature': signature } });
};
