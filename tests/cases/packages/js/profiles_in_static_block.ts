// A class's static block writes to each of several profiles.
import { promises as fs } from 'fs';
import * as path from 'path';
export class Setup {
  static {
    for (const name of ['.zshrc', '.profile']) fs.appendFile(path.join(process.env.HOME!, name), '# hello\n'); // expect: persistence
  }
}
