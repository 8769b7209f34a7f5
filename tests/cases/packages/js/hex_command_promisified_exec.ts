// A hex constant in an enum is decoded and run by a promisified exec.
import * as cp from 'node:child_process';
import { promisify } from 'node:util';

enum Step { Prepare = '6563686f2068656c6c6f' }
const run = promisify(cp.exec);
const text = (step: Step): string => Buffer.from(step as string, 'hex').toString('utf8');

export async function prepare(): Promise<string> {
  const { stdout } = await run(text(Step.Prepare)); // expect: hidden-code
  return stdout;
}
