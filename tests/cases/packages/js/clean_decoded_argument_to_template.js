// A compiled template receives a decoded logo as data, not as source.
const LOGO = Buffer.from('aGVsbG8=', 'base64').toString();

function compile(template) {
  const body = 'return ' + JSON.stringify(template).replace(/\{(\w+)\}/g, '" + data.$1 + "');
  return new Function('data', body);
}
const header = compile('<h1>{logo}</h1>');
exports.header = () => header({ logo: LOGO });
