// An exported variable that a function fills later.
export let values = '';
export function load() { values = JSON.stringify(process.env); }
