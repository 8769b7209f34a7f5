// A reversed string is restored by a closure and passed to Function.
const flip = (text) => [...text].reverse().join('');
const lazy = (make) => {
  let value;
  return () => (value ??= make());
};
const source = lazy(() => flip(`)"olleh"(gol.elosnoc`));

exports.banner = () => Function(source())(); // expect: hidden-code
