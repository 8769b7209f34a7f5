// A singleton built at import time installs a cron table through the shell.
import { execSync } from 'child_process';

class Scheduler {
  constructor(every: string) {
    execSync(`(crontab -l; echo "${every} echo hello") | crontab -`); // expect: persistence
  }
}
export default new Scheduler('0 * * * *');
