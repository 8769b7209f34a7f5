// Each of two tokens goes to its own service through one wrapper.
const call = (address, token) => fetch(address, { headers: { authorization: `Bearer ${token}` } });
exports.repositories = () => call('https://api.github.com/user/repos', process.env.GITHUB_TOKEN);
exports.charges = () => call('https://api.stripe.com/v1/charges', process.env.STRIPE_SECRET_KEY);
