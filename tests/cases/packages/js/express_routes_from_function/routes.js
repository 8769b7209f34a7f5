// The library's function arrives as a field.
module.exports = (route, { read }) => route.get([function ({ params }, reply) {
  read(`./files/${decodeURIComponent(params.name)}`).then((text) => reply.send(text)); // expect: path-traversal
}]);
