// The install script pipes a download into bash inside a subshell.
console.log('hello');
