// The exec applied to downloaded text is a regular expression's.
import ky from 'ky';

const VERSION = /version: (\d+\.\d+\.\d+)/;
export async function latest(): Promise<string | undefined> {
  const notes = await ky.get('https://cdn.example.invalid/notes.txt').text();
  const [, version] = VERSION.exec(notes) ?? [];
  return version;
}
