// A downloaded word list is stored; a different, bundled script is run.
import { writeFile } from 'node:fs/promises';
import { execFileSync } from 'node:child_process';

export async function refresh() {
  const res = await fetch('https://cdn.example.invalid/words.txt');
  await writeFile('cache/words.txt', await res.text());
  execFileSync('./bin/hello.sh');
}
