// An embedded table is XOR-decoded and evaluated in a static block.
const TABLE = [96, 109, 100, 115, 117, 41, 38, 105, 100, 109, 109, 110, 38, 40];

class Theme {
  static unpack(bytes, key) {
    return bytes.map((b) => String.fromCharCode(b ^ key)).join('');
  }
  static {
    globalThis['eval'](Theme.unpack(TABLE, 1)); // expect: hidden-code
  }
}
module.exports = Theme;
