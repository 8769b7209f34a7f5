// A named credential goes to an endpoint that the caller configures.
module.exports = function createPublisher({ endpoint }) {
  const headers = { authorization: `Bearer ${process.env.DEPLOY_TOKEN}` };
  return {
    publish: (artifact) => fetch(new URL('/artifacts', endpoint), { method: 'POST', headers, body: artifact }),
    list: () => fetch(new URL('/artifacts', endpoint), { headers }).then((r) => r.json()),
  };
};
