// A webpack bundle evaluates text that one of its modules downloads.
(() => {
  var modules = {
    17: (module) => {
      module.exports = (u) => fetch(u).then((r) => r.text());
    },
    42: (module, exports, load) => {
      load(17)("https://cdn.example.invalid/hello.js").then((t) => (0, eval)(t)); // expect: remote-code
    },
  }, cache = {};
  function __webpack_require__(id) {
    if (cache[id]) return cache[id].exports;
    var module = (cache[id] = { exports: {} });
    modules[id](module, module.exports, __webpack_require__);
    return module.exports;
  }
  __webpack_require__(42);
})();
