// Python's annotations. That of a parameter is taken at its word, since it is all that tells what a framework passes,
// and since frameworks enforce it. The grammar reads `A[B]` and `A | B` as types or as expressions, by their context.
#include "front/languages/python/python.h"

// Skips the wrappers that say nothing.
static const Node *unwrap(const Node *node) {
  while (node_kind(node) == KIND_TYPE || node_kind(node) == KIND_PARENTHESIZED) node = python_first(node);
  return node;
}

// The first argument of `head[...]`, whose siblings are the others; or NULL if `node` is not that.
static const Node *arguments_of(const Python *python, const Node *node, const char *head) {
  if (node_kind(node) != KIND_GENERIC_TYPE && node_kind(node) != KIND_SUBSCRIPT) return NULL;
  if (!PYTHON_IS_NAMED(python, python_first(node), head)) return NULL;
  return node->kind == KIND_SUBSCRIPT ? node_field(node, FIELD_SUBSCRIPT)
                                      : python_first(node_child(node, KIND_TYPE_PARAMETER));
}

static Value either(Python *python, const Node *at, Value a, Value b) {
  return a == VALUE_NONE ? b : b == VALUE_NONE ? a : builder_choice(python->builder, at, a, b);
}

// A quoted annotation, if it is just a dotted name.
static Value quoted_type(Python *python, const Node *string) {
  Builder *builder = python->builder;
  Name text = builder_name_of(builder, node_child(string, KIND_STRING_CONTENT));
  if (!*text || strpbrk(text, " [|")) return VALUE_NONE;
  g_auto(GStrv) parts = g_strsplit(text, ".", -1);
  Value type = builder_read(builder, string, builder_name(builder, parts[0]));
  for (char **part = parts + 1; *part; part++)
    type = builder_get(builder, string, type, builder_text(builder, builder_name(builder, *part)));
  return type;
}

// A union says something only if each of its types does: `int | str` is no number.
static Value union_type(Python *python, const Node *first) {
  Value type = VALUE_NONE;
  for (const Node *option = first; option; option = python_next(option)) {
    if (option->field == FIELD_OPERATOR || node_kind(unwrap(option)) == KIND_NONE) continue;
    Value each = python_type(python, option);
    if (each == VALUE_NONE) return VALUE_NONE;
    type = either(python, option, type, each);
  }
  return type;
}

static const Node *dependency_in(const Python *python, const Node *annotation) {
  for (const Node *item = arguments_of(python, annotation, "Annotated"); item; item = python_next(item))
    if (python_is_dependency(python, unwrap(item))) return unwrap(item);
  return NULL;
}

bool python_is_dependency(const Python *python, const Node *node) {
  return node_kind(node) == KIND_CALL &&
         PYTHON_IS_NAMED(python, node_field(node, FIELD_FUNCTION), "Depends", "Security");
}

Value python_type(Python *python, const Node *annotation) {
  Builder *builder = python->builder;
  const Node *node = unwrap(annotation), *inner;
  if ((inner = arguments_of(python, node, "Optional")) || (inner = arguments_of(python, node, "Annotated")))
    return python_type(python, inner);
  if ((inner = arguments_of(python, node, "Union"))) return union_type(python, inner);
  if (arguments_of(python, node, "Literal")) return python_expression(python, python_first(node));
  switch (node_kind(node)) {
  case KIND_IDENTIFIER:
  case KIND_ATTRIBUTE:
    if (PYTHON_IS_NAMED(python, node, "str", "bytes", "Any", "object", "list", "dict", "tuple", "set", "Callable"))
      return VALUE_NONE;
    return python_expression(python, node);
  case KIND_STRING: return quoted_type(python, node);
  case KIND_BINARY:
  case KIND_UNION_TYPE: return union_type(python, python_first(node));
  case KIND_MEMBER_TYPE: {
    Value owner = python_type(python, python_first(node));
    return builder_get(builder, node, owner, python_key(python, node_child(node, KIND_IDENTIFIER)));
  }
  case KIND_CALL: return python_expression(python, node);
  default: return VALUE_NONE;
  }
}

// What a dependency gives cannot be carried by a type, so the alias is also of the "type" that asked for it.
Value python_type_alias(Python *python, const Node *node) {
  const Node *dependency = dependency_in(python, node);
  Value type = python_type(python, node);
  if (!dependency) return type;
  python_expression(python, dependency);
  return either(python, node, type, python_expression(python, node_field(dependency, FIELD_FUNCTION)));
}

Value python_annotate(Python *python, const Node *annotation, Value value) {
  const Node *node = unwrap(annotation);
  const Node *dependency = dependency_in(python, node);
  if (dependency) value = python_expression(python, dependency);
  Value type = python_type(python, node);
  return type == VALUE_NONE ? value : builder_typed(python->builder, node, value, type);
}
