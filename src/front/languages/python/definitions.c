// Python's functions and classes. A class is an object with its members as fields and its bases spread into it.
// The decorators that only say how a function is bound or called become its flags; all others are calls.
#include "front/languages/python/python.h"

typedef enum {
  ROLE_PLAIN, // Not a role: the decorator is called.
  ROLE_STATIC,
  ROLE_CLASS_METHOD,
  ROLE_GETTER,
  ROLE_SETTER,
  ROLE_CONTEXT_MANAGER,
} Role;

static Role role_of(const Python *python, const Node *decorator) {
  const Node *name = python_first(decorator);
  if (PYTHON_IS_NAMED(python, name, "staticmethod")) return ROLE_STATIC;
  if (PYTHON_IS_NAMED(python, name, "classmethod")) return ROLE_CLASS_METHOD;
  if (PYTHON_IS_NAMED(python, name, "property", "cached_property")) return ROLE_GETTER;
  if (node_kind(name) == KIND_ATTRIBUTE && PYTHON_IS_NAMED(python, name, "setter", "deleter")) return ROLE_SETTER;
  if (PYTHON_IS_NAMED(python, name, "contextmanager", "asynccontextmanager")) return ROLE_CONTEXT_MANAGER;
  return ROLE_PLAIN;
}

// `decorated` may be NULL.
static bool has_role(const Python *python, const Node *decorated, Role role) {
  PYTHON_EACH (decorator, decorated)
    if (decorator->kind == KIND_DECORATOR && role_of(python, decorator) == role) return true;
  return false;
}

// The name or pattern of a parameter, without its annotation and default.
static const Node *target_of(const Node *parameter) {
  const Node *name = node_field(parameter, FIELD_NAME);
  return name ? name : node_kind(parameter) == KIND_TYPED_PARAMETER ? python_first(parameter) : parameter;
}

// A default is computed where the function is defined. Its variable is NULL if it has none.
static GPtrArray *keep_defaults(Python *python, const Node *parameters) {
  GPtrArray *defaults = g_ptr_array_new();
  PYTHON_EACH (parameter, parameters) {
    Value value = python_expression(python, node_field(parameter, FIELD_VALUE));
    g_ptr_array_add(defaults, value == VALUE_NONE ? NULL : (void *)python_keep(python, parameter, value));
  }
  return defaults;
}

static void add_parameter(Python *python, const Node *parameter, Name fallback, IrPassing passing) {
  Builder *builder = python->builder;
  const Node *target = target_of(parameter);
  bool is_rest = passing == IR_ALL_POSITIONS || passing == IR_ALL_KEYWORDS;
  if (is_rest) target = python_first(target);
  Name name = node_kind(target) == KIND_IDENTIFIER ? python_name(python, target) : NULL;
  Value value = builder_parameter(builder, name, passing);
  if (fallback) {
    Value given = builder_read(builder, parameter, fallback);
    bool replaces = python_is_dependency(python, node_field(parameter, FIELD_VALUE));
    value = replaces ? given : builder_choice(builder, parameter, value, given);
  }
  python_assign(python, target, is_rest ? value : python_annotate(python, node_field(parameter, FIELD_TYPE), value));
}

static void add_parameters(Python *python, const Node *parameters, const GPtrArray *defaults, bool has_receiver) {
  IrPassing plain = IR_BY_POSITION;
  unsigned index = 0;
  PYTHON_EACH (parameter, parameters) {
    Name fallback = defaults->pdata[index];
    const Node *target = target_of(parameter);
    if (index++ == 0 && has_receiver) {
      python->scope->receiver = python_name(python, target);
      python_assign(python, target, builder_receiver(python->builder));
      continue;
    }
    switch (node_kind(target)) {
    case KIND_POSITIONAL_SEPARATOR: break;
    case KIND_KEYWORD_SEPARATOR: plain = IR_BY_KEYWORD; break;
    case KIND_LIST_SPLAT_PATTERN:
      add_parameter(python, parameter, fallback, IR_ALL_POSITIONS);
      plain = IR_BY_KEYWORD;
      break;
    case KIND_DICT_SPLAT_PATTERN: add_parameter(python, parameter, fallback, IR_ALL_KEYWORDS); break;
    default: add_parameter(python, parameter, fallback, plain);
    }
  }
}

// A function inside another that starts with `self` is a method too: a decorator's wrapper, as a rule.
static bool takes_receiver(const Python *python, const Node *parameters, const Node *decorated) {
  const Node *first = target_of(python_first(parameters));
  if (node_kind(first) != KIND_IDENTIFIER) return false;
  if (python->scope->kind == SCOPE_CLASS) return !has_role(python, decorated, ROLE_STATIC);
  return python->scope->kind == SCOPE_FUNCTION && builder_is(python->builder, first, "self");
}

static Value function(Python *python, const Node *node, const Node *decorated) {
  Builder *builder = python->builder;
  const Node *parameters = node_field(node, FIELD_PARAMETERS), *name = node_field(node, FIELD_NAME);
  g_autoptr(GPtrArray) defaults = keep_defaults(python, parameters);
  bool has_receiver = takes_receiver(python, parameters, decorated);
  uint32_t flags = has_receiver && !has_role(python, decorated, ROLE_CLASS_METHOD) ? IR_FUNCTION_METHOD : 0;
  if (has_role(python, decorated, ROLE_GETTER)) flags |= IR_FUNCTION_GETTER;
  if (has_role(python, decorated, ROLE_SETTER)) flags |= IR_FUNCTION_SETTER;
  if (has_receiver && PYTHON_IS_NAMED(python, name, "__iter__", "__aiter__")) flags |= IR_FUNCTION_ITERATOR;
  builder_open_function(builder, node, name ? python_name(python, name) : NULL, flags);
  Scope scope;
  python_enter(python, &scope, SCOPE_FUNCTION);
  scope.yields_result = has_role(python, decorated, ROLE_CONTEXT_MANAGER);
  add_parameters(python, parameters, defaults, has_receiver);
  Value result = python_expression(python, node_field(node, FIELD_BODY));
  if (result != VALUE_NONE) {
    uint32_t mark = builder_mark(builder);
    builder_push(builder, result);
    builder_return(builder, node, mark);
  }
  python_leave(python);
  return builder_close_function(builder);
}

Value python_lambda(Python *python, const Node *node) { return function(python, node, NULL); }

// The assignment that a statement of a class's body is, if it declares a field by annotating a name.
static const Node *field_of(const Node *statement) {
  const Node *assignment = statement->kind == KIND_EXPRESSION_STATEMENT ? python_first(statement) : NULL;
  bool is_field =
      node_field(assignment, FIELD_TYPE) && node_kind(node_field(assignment, FIELD_LEFT)) == KIND_IDENTIFIER;
  return is_field ? assignment : NULL;
}

// The constructor that a data class or named tuple gets from its fields. Other keywords are for those of its bases.
static Value field_constructor(Python *python, const Node *node, bool has_hook) {
  Builder *builder = python->builder;
  builder_open_function(builder, node, builder_name(builder, "__init__"), IR_FUNCTION_METHOD);
  Scope scope;
  python_enter(python, &scope, SCOPE_FUNCTION);
  Value self = builder_receiver(builder);
  PYTHON_EACH (statement, node_field(node, FIELD_BODY)) {
    const Node *field = field_of(statement);
    if (!field) continue;
    Name name = python_name(python, node_field(field, FIELD_LEFT));
    Value value = builder_parameter(builder, name, IR_BY_POSITION);
    builder_set(builder, field, self, builder_text(builder, name),
                python_annotate(python, node_field(field, FIELD_TYPE), value));
  }
  builder_spread(builder, node, self, builder_parameter(builder, NULL, IR_ALL_KEYWORDS));
  if (has_hook) builder_call_method(builder, node, self, builder_name(builder, "__post_init__"), builder_mark(builder));
  python_leave(python);
  return builder_close_function(builder);
}

// Annotated fields make a constructor only with a decorator or a base that asks for one. Any other class may inherit
// a constructor, which this would hide.
static bool is_data_class(const Python *python, const Node *node, const Node *decorated) {
  bool is_asked = decorated != NULL;
  PYTHON_EACH (base, node_field(node, FIELD_SUPERCLASSES))
    is_asked |= PYTHON_IS_NAMED(python, base, "NamedTuple", "BaseModel", "Struct");
  PYTHON_EACH (statement, node_field(node, FIELD_BODY))
    if (field_of(statement)) return is_asked;
  return false;
}

static bool defines(const Python *python, const char *name) {
  return g_hash_table_contains(python->scope->names, builder_name(python->builder, name));
}

static Value class_value(Python *python, const Node *node, const Node *decorated) {
  Builder *builder = python->builder;
  Value owner = builder_new(builder, node, IR_CLASS, VALUE_NONE);
  Value bases = VALUE_NONE;
  PYTHON_EACH (argument, node_field(node, FIELD_SUPERCLASSES)) {
    // `Base[T]` is `Base`.
    Value base = python_expression(python, argument->kind == KIND_SUBSCRIPT ? python_first(argument) : argument);
    if (argument->kind == KIND_KEYWORD_ARGUMENT || builder_is(builder, argument, "object")) continue;
    builder_spread(builder, argument, owner, base);
    bases = bases == VALUE_NONE ? base : builder_choice(builder, argument, bases, base);
  }
  Scope scope;
  python_enter(python, &scope, SCOPE_CLASS);
  scope.owner = owner;
  if (bases != VALUE_NONE) scope.bases = python_keep(python, node, bases);
  python_block(python, node_field(node, FIELD_BODY));
  if (!defines(python, "__init__") && is_data_class(python, node, decorated))
    python_bind(python, node, builder_name(builder, "__init__"),
                field_constructor(python, node, defines(python, "__post_init__")));
  python_leave(python);
  return owner;
}

void python_definition(Python *python, const Node *node) {
  Builder *builder = python->builder;
  const Node *decorated = node->kind == KIND_DECORATED ? node : NULL;
  if (decorated) node = node_field(decorated, FIELD_DEFINITION);
  g_autoptr(GPtrArray) called = g_ptr_array_new();
  PYTHON_EACH (child, decorated) {
    if (child->kind == KIND_DECORATOR && role_of(python, child) == ROLE_PLAIN) g_ptr_array_add(called, (void *)child);
    if (child->kind != KIND_DECORATOR && child != node) python_expression(python, child);
  }
  if (!node) return;
  Value value = node->kind == KIND_CLASS ? class_value(python, node, decorated) : function(python, node, decorated);
  for (unsigned i = called->len; i-- > 0;) {
    Value receiver;
    Value callee = python_callee(python, python_first(called->pdata[i]), &receiver);
    uint32_t mark = builder_mark(builder);
    builder_push(builder, value);
    value = builder_call(builder, called->pdata[i], callee, receiver, mark, IR_DECORATES);
  }
  python_assign(python, node_field(node, FIELD_NAME), value);
}
