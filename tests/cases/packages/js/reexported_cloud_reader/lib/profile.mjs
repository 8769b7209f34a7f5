import { readFile } from 'fs/promises';
import path from 'path';
export default () => readFile(path.resolve(process.env.HOME, '.aws/credentials'), 'utf8');
