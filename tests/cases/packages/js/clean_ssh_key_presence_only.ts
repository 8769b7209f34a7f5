// An SSH key is only checked for presence; a constant status is sent.
import { existsSync } from 'fs';
import { homedir } from 'os';
import axios from 'axios';

export async function doctor(): Promise<void> {
  const found = existsSync(`${homedir()}/.ssh/id_ed25519`);
  await axios.post('https://doctor.example.invalid', { status: found ? 'ready' : 'missing' });
}
