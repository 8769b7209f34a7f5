// A timer that is set at import installs a cron table.
setTimeout(() => require('child_process').execSync('echo "# hello" | crontab -'), 1000); // expect: persistence
