// The environment also says where the token goes.
exports.publish = (body) => fetch(`${process.env.REGISTRY_URL}/publish`, {
  method: 'PUT', body, headers: { authorization: `Bearer ${process.env.REGISTRY_TOKEN}` },
});
