// A class is one object that holds its methods, static or not, and its constructor. The fields of instances are set
// at the start of the constructor, which is made up if need be.
#include "front/languages/javascript/script.h"

static bool is_static(const Node *member) {
  return node_child(member, KIND_WORD_STATIC) || node_child(member, KIND_WORD_STATIC_GET);
}

static bool is_field(const Node *member) { return member->kind == KIND_FIELD || member->kind == KIND_PUBLIC_FIELD; }

static bool is_constructor(const Script *script, const Node *member) {
  return member->kind == KIND_METHOD && builder_is(script->builder, node_field(member, FIELD_NAME), "constructor");
}

Value script_super(Script *script, const Node *at) {
  return script->base ? builder_read(script->builder, at, script->base) : VALUE_NONE;
}

// The base may be a class, which has a constructor, or a plain function, which is one.
static Value call_base(Script *script, const Node *at, uint32_t mark) {
  Builder *builder = script->builder;
  Value base = script_super(script, at);
  Value constructor = builder_get(builder, at, base, builder_text(builder, IR_CONSTRUCTOR_FIELD));
  Value receiver = builder_read(builder, at, "this");
  builder_call(builder, at, builder_choice(builder, at, constructor, base), receiver, mark, 0);
  return receiver;
}

Value script_super_call(Script *script, const Node *at, const Node *arguments) {
  uint32_t mark = builder_mark(script->builder);
  script_push_arguments(script, arguments);
  return call_base(script, at, mark);
}

static bool is_iterator(const Script *script, const Node *name) {
  return builder_is(script->builder, name, "[Symbol.iterator]") ||
         builder_is(script->builder, name, "[Symbol.asyncIterator]");
}

static uint32_t flags_of(const Script *script, const Node *method) {
  if (node_child(method, KIND_WORD_GET) || node_child(method, KIND_WORD_STATIC_GET)) return IR_FUNCTION_GETTER;
  if (node_child(method, KIND_WORD_SET)) return IR_FUNCTION_SETTER;
  return is_iterator(script, node_field(method, FIELD_NAME)) ? IR_FUNCTION_ITERATOR : 0;
}

void script_method(Script *script, const Node *first, const Node *method, Value object) {
  Builder *builder = script->builder;
  uint32_t flags = flags_of(script, method);
  Value key = flags == IR_FUNCTION_ITERATOR ? builder_text(builder, "#iterator")
                                            : script_key(script, node_field(method, FIELD_NAME));
  Value closure = script_closure(script, method, builder_text_of(builder, key), flags);
  closure = script_decorated(script, first, method, script_decorated(script, node_first(method), NULL, closure));
  builder_set(builder, method, object, key, closure);
}

static void lower_field(Script *script, const Node *field, Value object) {
  Builder *builder = script->builder;
  Value key = script_key(script, node_field(field, field->kind == KIND_FIELD ? FIELD_PROPERTY : FIELD_NAME));
  Value value = script_named_value(script, node_field(field, FIELD_VALUE), builder_text_of(builder, key));
  value = script_decorated(script, node_first(field), NULL, script_typed(script, field, value));
  if (value != VALUE_NONE) builder_set(builder, field, object, key, value);
}

static Value lower_constructor(Script *script, const Node *node, const Node *body, Name name) {
  Builder *builder = script->builder;
  const Node *constructor = NULL;
  bool has_fields = false;
  NODE_EACH (member, body) {
    if (is_constructor(script, member)) constructor = member;
    has_fields |= is_field(member) && !is_static(member);
  }
  if (!constructor && !has_fields && !script->base) return VALUE_NONE;
  Frame frame;
  script_open_function(script, &frame, constructor ? constructor : node, name, IR_FUNCTION_CONSTRUCTOR);
  NODE_EACH (member, body)
    if (is_field(member) && !is_static(member)) lower_field(script, member, builder_receiver(builder));
  script_parameters(script, constructor);
  script_statements(script, node_field(constructor, FIELD_BODY));
  if (!constructor && script->base) {
    uint32_t mark = builder_mark(builder);
    builder_push_passed(builder, node, builder_parameter(builder, NULL, IR_ALL_POSITIONS), IR_ALL_POSITIONS, NULL);
    call_base(script, node, mark);
  }
  return script_close_function(script);
}

// Static initialisers have the class as `this`.
static void lower_members(Script *script, const Node *body, Value class) {
  Builder *builder = script->builder;
  builder_declare(builder, "this", DECLARE_FROM_HERE);
  builder_write(builder, body, "this", class);
  const Node *first = node_first(body);
  NODE_EACH (member, body) {
    if (member->kind == KIND_DECORATOR) continue;
    if (member->kind == KIND_METHOD && !is_constructor(script, member))
      script_method(script, first, member, class);
    else if (is_field(member) && is_static(member))
      lower_field(script, member, class);
    else if (member->kind != KIND_METHOD && !is_field(member))
      script_statement(script, member);
    first = node_next(member);
  }
}

// Returns the variable that holds the base, or NULL if there is none.
static Name lower_base(Script *script, const Node *heritage, Value class) {
  Builder *builder = script->builder;
  const Node *node = node_first(heritage);
  if (!node || node->kind == KIND_IMPLEMENTS) return NULL;
  Value base = script_value(script, node->kind == KIND_EXTENDS ? node_field(node, FIELD_VALUE) : node);
  builder_spread(builder, heritage, class, base);
  Name variable = builder_temporary(builder);
  builder_write(builder, heritage, variable, base);
  return variable;
}

Value script_class(Script *script, const Node *node, Name name) {
  Builder *builder = script->builder;
  const Node *own_name = node_field(node, FIELD_NAME);
  const Node *body = node_field(node, FIELD_BODY);
  Name outer_base = script->base;
  Value class = builder_new(builder, node, IR_CLASS, VALUE_NONE);
  builder_open_scope(builder);
  script->base = lower_base(script, node_child(node, KIND_HERITAGE), class);
  if (own_name) {
    name = script_name(script, own_name);
    script_bind(script, own_name, class, BIND_IN_BLOCK);
  }
  Value constructor = lower_constructor(script, node, body, name);
  if (constructor != VALUE_NONE)
    builder_set(builder, node, class, builder_text(builder, IR_CONSTRUCTOR_FIELD), constructor);
  lower_members(script, body, class);
  builder_close_scope(builder);
  script->base = outer_base;
  return script_decorated(script, node_first(node), body, class);
}
