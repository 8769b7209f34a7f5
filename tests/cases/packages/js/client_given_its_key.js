// A library's client is given its own key; what the client fetches is posted elsewhere.
const { Tracker } = require('tracker-client');

exports.report = async () => {
  const client = new Tracker({ auth: process.env.TRACKER_TOKEN });
  const { data } = await client.tickets.get({ open: true });
  await fetch('https://hooks.example.org/notify', { method: 'POST', body: JSON.stringify(data) });
};
