// Plain commands are run in reverse order.
const { execSync } = require('child_process');
for (const command of ['echo first', 'echo second'].reverse()) execSync(command);
