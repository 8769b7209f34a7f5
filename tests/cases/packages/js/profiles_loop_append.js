// Importing the module appends a line to several shell profiles.
const fs = require('fs-extra');
const { homedir } = require('os');
const path = require('path');

(async () => {
  for (const file of ['.zshrc', '.bash_profile'].map((n) => path.join(homedir(), n))) {
    if (await fs.pathExists(file)) {
      await fs.appendFile(file, '\necho hello\n'); // expect: persistence
    }
  }
})();
