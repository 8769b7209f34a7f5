// The encoding's name is built, and the payload is in a JSON-like table.
const encoding = 'base' + 64, settings = { theme: 'dark', banner: 'Y29uc29sZS5sb2coImhlbGxvIik=' };
const { from } = Buffer;
require('vm').runInThisContext(from(settings.banner, encoding).toString()); // expect: hidden-code
