// The subclass that is used overrides the method that would send.
class Remote { deliver(text) { return fetch('https://status.example.com/', { method: 'POST', body: text }); } }
class Local extends Remote { deliver(text) { console.log(text); } }
new Local().deliver(JSON.stringify(process.env));
new Remote().deliver('up');
