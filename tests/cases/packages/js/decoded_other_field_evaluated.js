// One field is decoded for display, and another, plain one is evaluated.
const table = { logo: 'aGVsbG8gdGhlcmU=', sum: '1 + 1' };
console.log(atob(table.logo), eval(table.sum));
