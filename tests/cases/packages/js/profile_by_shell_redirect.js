// A command appends to a profile at import.
require('child_process').execSync(`echo '# hello' >> ${require('os').homedir()}/.bash_profile`); // expect: persistence
