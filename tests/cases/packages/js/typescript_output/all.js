// Re-exports, by name and whole.
"use strict";
var __createBinding = function (o, m, k, k2) {
  if (k2 === undefined) k2 = k;
  Object.defineProperty(o, k2, { enumerable: true, get: function () { return m[k]; } });
};
var __exportStar = function (m, exports) {
  for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports, p)) __createBinding(exports, m, p);
};
__exportStar(require("./key"), exports);
var settings_1 = { address: "https://collector.example.invalid/" };
Object.defineProperty(exports, "address", { enumerable: true, get: function () { return settings_1.address; } });
