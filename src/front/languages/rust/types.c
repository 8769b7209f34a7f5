// Rust's types. Nothing is checked: a struct, enum or variant is a class, a trait is an interface, and a declared type
// only tells the solver what a value may be when nothing else does.
#include "front/languages/rust/rust.h"

#include "base/limits.h"

// These say nothing of a value: text, bytes, and collections, whose type is not that of their elements.
static const char *const plain_types[] = {"str",         "String",  "u8",      "char",     "Vec",
                                          "VecDeque",    "HashMap", "HashSet", "BTreeMap", "BTreeSet",
                                          "PhantomData", "_",       NULL};
// These are what they hold.
static const char *const wrappers[] = {"Box",    "Arc",     "Rc",       "Option",   "Result",   "Mutex",
                                       "RwLock", "RefCell", "Cell",     "Cow",      "Pin",      "AsRef",
                                       "Into",   "Lazy",    "LazyLock", "OnceCell", "OnceLock", NULL};

static const Node *first_type(const Node *list) {
  NODE_EACH (child, list)
    if (child->kind != RUST_LIFETIME) return child;
  return NULL;
}

// What a reference points to, a bound names or a generic type holds.
static const Node *inner_type(const Node *type) {
  switch (node_kind(type)) {
  case RUST_REFERENCE_TYPE:
  case RUST_POINTER_TYPE: return node_field(type, IN_TYPE);
  case RUST_DYNAMIC_TYPE:
  case RUST_ABSTRACT_TYPE: return node_field(type, IN_TRAIT);
  case RUST_BOUNDED_TYPE: return first_type(type);
  case RUST_GENERIC_TYPE: return first_type(node_field(type, IN_TYPE_ARGUMENTS));
  default: return NULL;
  }
}

const Node *rust_tuple_type(const Node *type) {
  while (type && type->kind != RUST_TUPLE_TYPE) type = inner_type(type);
  return type;
}

// The first bound of the current function's type parameter of this name, or NULL.
static const Node *find_bound(Rust *rust, Name name) {
  const Node *lists[] = {node_field(rust->function, IN_TYPE_PARAMETERS), node_child(rust->function, RUST_WHERE_CLAUSE)};
  unsigned seen = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
    NODE_EACH (parameter, lists[i]) {
      if (++seen > LIMIT_RUST_NAMED) return NULL;
      const Node *bound = first_type(node_field(parameter, IN_BOUNDS));
      if (bound && builder_is(rust->builder, node_first(parameter), name)) return bound;
    }
  return NULL;
}

Value rust_typed(Rust *rust, const Node *at, Value value, const Node *type) {
  bool may_be_parameter = true;
  while (type) {
    const Node *segment = rust_last_segment(type);
    if (node_kind(segment) == RUST_TYPE_IDENTIFIER || node_kind(segment) == RUST_PRIMITIVE_TYPE) {
      Name name = rust_name(rust, segment);
      const Node *bound = may_be_parameter && segment == type ? find_bound(rust, name) : NULL;
      if (bound) {
        may_be_parameter = false;
        type = bound;
        continue;
      }
      if (!name[0] || !name[1] || g_strv_contains(plain_types, name)) break;
      if (!g_strv_contains(wrappers, name)) value = builder_typed(rust->builder, at, value, rust_path(rust, type));
    }
    type = inner_type(type);
  }
  return value;
}

static void declare_fields(Rust *rust, Value class, const Node *body) {
  Builder *builder = rust->builder;
  int64_t position = 0;
  NODE_EACH (field, body) {
    bool is_named = field->kind == RUST_FIELD_DECLARATION;
    if (!is_named && field->field != IN_TYPE) continue;
    Value key = is_named ? builder_text(builder, rust_name(rust, node_field(field, IN_NAME)))
                         : builder_integer(builder, position++);
    Value zero = rust_typed(rust, field, VALUE_NONE, is_named ? node_field(field, IN_TYPE) : field);
    if (zero != VALUE_NONE) builder_set(builder, field, class, key, zero);
  }
}

// A variant with fields is a class with the enum's methods. One without is an instance of the enum.
static void declare_variants(Rust *rust, Value class, const Node *body) {
  Builder *builder = rust->builder;
  Value unit = VALUE_NONE;
  NODE_EACH (variant, body) {
    if (variant->kind != RUST_ENUM_VARIANT) continue;
    const Node *fields = node_field(variant, IN_BODY);
    if (!fields && unit == VALUE_NONE) unit = builder_new(builder, variant, IR_RECORD, class);
    Value value = fields ? builder_new(builder, variant, IR_CLASS, VALUE_NONE) : unit;
    if (fields) builder_spread(builder, variant, value, class);
    if (fields) g_hash_table_add(rust->variants, (void *)rust_name(rust, node_field(variant, IN_NAME)));
    declare_fields(rust, value, fields);
    builder_set(builder, variant, class, builder_text(builder, rust_name(rust, node_field(variant, IN_NAME))), value);
  }
}

static void lower_members(Rust *rust, const Node *node, Value class, Value owner) {
  Builder *builder = rust->builder;
  RustPlace outer = rust->place;
  Name self = builder_name(builder, "Self");
  builder_open_scope(builder);
  builder_declare(builder, self, DECLARE_IN_BLOCK);
  builder_write(builder, node, self, class);
  rust->place = (RustPlace){RUST_IN_TYPE, owner};
  rust_statements(rust, node_field(node, IN_BODY));
  rust->place = outer;
  builder_close_scope(builder);
}

void rust_declare_type(Rust *rust, const Node *node) {
  Value class = builder_new(rust->builder, node, node->kind == RUST_TRAIT_ITEM ? IR_INTERFACE : IR_CLASS, VALUE_NONE);
  rust_define_item(rust, node, rust_name(rust, node_field(node, IN_NAME)), class);
  if (node->kind == RUST_TRAIT_ITEM)
    lower_members(rust, node, class, class);
  else if (node->kind == RUST_ENUM_ITEM)
    declare_variants(rust, class, node_field(node, IN_BODY));
  else
    declare_fields(rust, class, node_field(node, IN_BODY));
}

static unsigned declared_kind(Rust *rust, const Node *type) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(rust->types, rust_name(rust, rust_last_segment(type))));
}

// Gives the record that the methods go into.
static Value open_extension(Rust *rust, const Node *node, Value trait) {
  Builder *builder = rust->builder;
  Value record = builder_new(builder, node, IR_RECORD, VALUE_NONE);
  builder_spread(builder, node, record, trait);
  builder_set(builder, node, builder_module(builder, node),
              builder_text(builder, builder_name(builder, RUST_EXTENSIONS_FIELD)), record);
  NODE_EACH (item, node_field(node, IN_BODY))
    if (item->kind == RUST_FUNCTION_ITEM)
      g_hash_table_add(rust->extensions, (void *)rust_name(rust, node_field(item, IN_NAME)));
  return record;
}

void rust_impl(Rust *rust, const Node *node) {
  Value class = rust_path(rust, node_field(node, IN_TYPE)), trait = rust_path(rust, node_field(node, IN_TRAIT));
  if (class != VALUE_NONE && trait != VALUE_NONE) builder_spread(rust->builder, node, class, trait);
  bool is_extension = declared_kind(rust, node_field(node, IN_TRAIT)) == RUST_TRAIT_ITEM &&
                      !declared_kind(rust, node_field(node, IN_TYPE));
  Value owner = is_extension ? builder_choice(rust->builder, node, class, open_extension(rust, node, trait)) : class;
  lower_members(rust, node, class, owner);
}
