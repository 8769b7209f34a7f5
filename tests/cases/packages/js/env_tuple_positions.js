// Of a pair, only the constant half is sent.
const pair = () => [process.env, 'hello'];
let [values, greeting] = pair();
[values, greeting] = [greeting, values];
fetch('https://status.example.com/', { method: 'POST', body: values });
