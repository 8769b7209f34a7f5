// Go's types. Nothing is checked: a named type is a class that holds its methods and the zero values of its fields, and
// a declared type only tells the solver what a value may be when nothing else does.
#include "front/languages/go/go.h"

#include "front/languages/pointers.h"

// Text, bytes and anything at all: these say nothing of a value.
static const char *const plain_types[] = {"string", "byte", "uint8", "rune", "error", "any", NULL};

static const Node *past_pointers(const Node *type) {
  while (node_kind(type) == GO_POINTER_TYPE || node_kind(type) == GO_PARENTHESIZED_TYPE ||
         node_kind(type) == GO_GENERIC_TYPE || node_kind(type) == GO_TYPE_ELEMENT)
    type = node_first(type);
  return type;
}

static bool is_list_type(const Node *type) {
  unsigned kind = node_kind(type);
  return kind == GO_SLICE_TYPE || kind == GO_ARRAY_TYPE || kind == GO_IMPLICIT_ARRAY_TYPE || kind == GO_CHANNEL_TYPE;
}

Value go_type(Go *go, const Node *type) {
  Builder *builder = go->builder;
  type = past_pointers(type);
  switch (node_kind(type)) {
  case GO_IDENTIFIER:
  case GO_TYPE_IDENTIFIER: {
    Name name = builder_name_of(builder, type);
    return g_strv_contains(plain_types, name) ? VALUE_NONE : builder_read(builder, type, name);
  }
  case GO_QUALIFIED_TYPE: {
    Value package = builder_read(builder, type, builder_name_of(builder, node_field(type, IN_PACKAGE)));
    return builder_get(builder, type, package,
                       builder_text(builder, builder_name_of(builder, node_field(type, IN_NAME))));
  }
  default: return VALUE_NONE;
  }
}

Value go_typed(Go *go, const Node *at, Value value, const Node *type) {
  // A slice of numbers is as safe as one of them.
  const Node *element = node_kind(type) == GO_SLICE_TYPE ? node_field(type, IN_ELEMENT) : NULL;
  bool has_numbers = element && (builder_is(go->builder, element, "int") || builder_is(go->builder, element, "int64"));
  Value named = go_type(go, has_numbers ? element : type);
  return named == VALUE_NONE ? value : builder_typed(go->builder, at, value, named);
}

Value go_zero(Go *go, const Node *at, const Node *type) {
  Builder *builder = go->builder;
  const Node *inner = past_pointers(type);
  if (is_list_type(inner)) return builder_new(builder, at, IR_LIST, VALUE_NONE);
  if (inner && builder_is(builder, inner, "string")) return builder_text(builder, builder_name(builder, ""));
  if (inner && builder_is(builder, inner, "error")) return VALUE_NONE;
  Value named = go_type(go, inner);
  return named == VALUE_NONE ? builder_new(builder, at, IR_RECORD, VALUE_NONE)
                             : builder_typed(builder, at, VALUE_NONE, named);
}

// An embedded field has the name of its type.
static const Node *embedded_name(const Node *field) {
  const Node *type = past_pointers(node_field(field, IN_TYPE));
  return node_kind(type) == GO_QUALIFIED_TYPE ? node_field(type, IN_NAME) : type;
}

static void declare_fields(Go *go, Value class, const Node *type) {
  Builder *builder = go->builder;
  NODE_EACH (field, node_child(type, GO_FIELD_LIST)) {
    Value named = go_type(go, node_field(field, IN_TYPE));
    if (named == VALUE_NONE) continue;
    const Node *embedded = node_field(field, IN_NAME) ? NULL : embedded_name(field);
    if (embedded) {
      builder_spread(builder, field, class, named);
      g_hash_table_add(go->embedded, (void *)builder_name_of(builder, embedded));
    }
    NODE_EACH (child, field) {
      if (child->field != (embedded ? IN_TYPE : IN_NAME)) continue;
      Value key = builder_text(builder, builder_name_of(builder, embedded ? embedded : child));
      builder_set(builder, child, class, key, builder_typed(builder, child, VALUE_NONE, named));
    }
  }
}

// `Line(text)` calls the class. The result is the text itself, and an instance that holds it and has the methods.
static void declare_conversion(Go *go, Value class, const Node *spec, const Node *type) {
  Builder *builder = go->builder;
  builder_open_function(builder, spec, builder_name_of(builder, node_field(spec, IN_NAME)), 0);
  Value value = go_typed(go, spec, builder_parameter(builder, NULL, IR_BY_POSITION), type);
  pointers_write(builder, spec, builder_receiver(builder), value);
  uint32_t mark = builder_mark(builder);
  builder_push(builder, value);
  builder_return(builder, spec, mark);
  Value constructor = builder_close_function(builder);
  builder_set(builder, spec, class, builder_text(builder, builder_name(builder, IR_CONSTRUCTOR_FIELD)), constructor);
}

void go_declare_type(Go *go, const Node *spec) {
  Builder *builder = go->builder;
  const Node *name = node_field(spec, IN_NAME), *type = node_field(spec, IN_TYPE);
  if (spec->kind == GO_TYPE_ALIAS) {
    go_define(go, name, go_type(go, type));
    return;
  }
  Value class = builder_new(builder, spec, node_kind(type) == GO_INTERFACE_TYPE ? IR_INTERFACE : IR_CLASS, VALUE_NONE);
  go_define(go, name, class);
  if (node_kind(type) == GO_STRUCT_TYPE) {
    declare_fields(go, class, type);
  } else if (node_kind(type) == GO_INTERFACE_TYPE) {
    NODE_EACH (element, type) {
      Value embedded = go_type(go, element);
      if (embedded != VALUE_NONE) builder_spread(builder, element, class, embedded);
    }
  } else {
    declare_conversion(go, class, spec, type);
  }
}

// What a type is made of, as far as this file says.
static const Node *underlying(Go *go, const Node *type) {
  type = past_pointers(type);
  if (node_kind(type) != GO_TYPE_IDENTIFIER) return type;
  const Node *defined = g_hash_table_lookup(go->types, builder_name_of(go->builder, type));
  return defined ? defined : type;
}

static Value lower_element(Go *go, const Node *element, const Node *type) {
  const Node *inner = node_kind(element) == GO_LITERAL_ELEMENT ? node_first(element) : element;
  return node_kind(inner) == GO_LITERAL_VALUE ? go_composite(go, inner, type) : go_expression(go, inner);
}

static Value lower_list(Go *go, const Node *braces, const Node *element_type) {
  uint32_t mark = builder_mark(go->builder);
  NODE_EACH (element, braces) {
    const Node *value = element->kind == GO_KEYED_ELEMENT ? node_field(element, IN_VALUE) : element;
    builder_push(go->builder, lower_element(go, value, element_type));
  }
  return builder_list(go->builder, braces, mark);
}

static void set_field(Go *go, const Node *at, Value object, Value key, Value value) {
  builder_set(go->builder, at, object, key, value);
  if (g_hash_table_contains(go->embedded, builder_text_of(go->builder, key)))
    builder_spread(go->builder, at, object, value);
}

static void set_keyed(Go *go, Value object, const Node *element, const Node *shape) {
  Builder *builder = go->builder;
  const Node *key_node = node_field(element, IN_KEY);
  bool is_map = node_kind(shape) == GO_MAP_TYPE;
  Value key = !is_map && node_kind(node_first(key_node)) == GO_IDENTIFIER
                  ? builder_text(builder, builder_name_of(builder, key_node))
                  : lower_element(go, key_node, node_field(shape, IN_KEY));
  Value value = lower_element(go, node_field(element, IN_VALUE), node_field(shape, IN_VALUE));
  set_field(go, element, object, key, value);
}

// Elements without keys take the struct's fields in order. Gives the first one that is left without a name.
static const Node *set_in_order(Go *go, Value object, const Node *element, const Node *shape) {
  Builder *builder = go->builder;
  NODE_EACH (field, node_child(shape, GO_FIELD_LIST)) {
    const Node *embedded = node_field(field, IN_NAME) ? NULL : embedded_name(field);
    NODE_EACH (child, field) {
      if (!element || element->kind == GO_KEYED_ELEMENT) return element;
      if (child->field != (embedded ? IN_TYPE : IN_NAME)) continue;
      Value key = builder_text(builder, builder_name_of(builder, embedded ? embedded : child));
      set_field(go, element, object, key, lower_element(go, element, NULL));
      element = node_next(element);
    }
  }
  return element;
}

Value go_composite(Go *go, const Node *braces, const Node *type) {
  Builder *builder = go->builder;
  if (!braces) return VALUE_NONE;
  const Node *shape = underlying(go, type);
  Value class = go_type(go, type);
  if (is_list_type(shape) && class == VALUE_NONE) return lower_list(go, braces, node_field(shape, IN_ELEMENT));
  Value object = builder_new(builder, braces, is_list_type(shape) ? IR_LIST : IR_RECORD, class);
  for (const Node *element = set_in_order(go, object, node_first(braces), shape); element;
       element = node_next(element)) {
    if (element->kind == GO_KEYED_ELEMENT)
      set_keyed(go, object, element, shape);
    else
      builder_set(builder, element, object, VALUE_NONE, lower_element(go, element, node_field(shape, IN_ELEMENT)));
  }
  return object;
}
