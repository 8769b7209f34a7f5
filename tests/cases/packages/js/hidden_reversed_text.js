// Code is kept backwards, and evaluated indirectly.
const text = ')"olleh"(gol.elosnoc';
(0, eval)([...text].reverse().join('')); // expect: hidden-code
