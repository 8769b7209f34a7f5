// What Rust's macros mean. Those of the standard library that build text or lists, test or stop are lowered here. Any
// other is a call of `name!`, which a model may describe, or which the package defines with `macro_rules!`.
#include "front/languages/rust/rust.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

typedef enum { OTHER, FORMAT, CONCAT, WRITE, LIST, MATCHES, ASSERT, COMPARE, STOP, EVALUATE, INCLUDE, INERT } MacroKind;

static MacroKind find_kind(Name name) {
  static const struct {
    const char *name;
    MacroKind kind;
  } known[] = {
      {"assert", ASSERT},
      {"assert_eq", COMPARE},
      {"assert_ne", EVALUATE},
      {"bail", STOP},
      {"cfg", INERT},
      {"concat", CONCAT},
      {"debug_assert", EVALUATE},
      {"debug_assert_eq", EVALUATE},
      {"ensure", ASSERT},
      {"format", FORMAT},
      {"format_args", FORMAT},
      {"formatdoc", FORMAT},
      {"include", INCLUDE},
      {"matches", MATCHES},
      {"panic", STOP},
      {"stringify", INERT},
      {"todo", STOP},
      {"unimplemented", STOP},
      {"unreachable", STOP},
      {"vec", LIST},
      {"write", WRITE},
      {"writeln", WRITE},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
    if (strcmp(known[i].name, name) == 0) return known[i].kind;
  return OTHER;
}

static Name macro_name(Rust *rust, const Node *name) {
  g_autofree char *text = g_strconcat(rust_name(rust, name), "!", NULL);
  return builder_name(rust->builder, text);
}

// The value for the `{name:...}` whose name is at `hole`. `next` counts those that have none.
static Value fill_hole(Rust *rust, const Node *at, const char *hole, const RustArgument *arguments, uint32_t count,
                       uint32_t *next) {
  size_t size = strcspn(hole, ":} ");
  if (!size || g_ascii_isdigit(hole[0])) {
    unsigned long position = size ? strtoul(hole, NULL, 10) : (*next)++;
    return position < count ? arguments[position].value : VALUE_NONE;
  }
  Name name = builder_name_sized(rust->builder, hole, size);
  for (uint32_t i = count; i > 0 && count <= LIMIT_RUST_NAMED && arguments[i - 1].name; i--)
    if (arguments[i - 1].name == name) return arguments[i - 1].value;
  return builder_read(rust->builder, at, name);
}

static uint32_t push_all(Builder *builder, const RustArgument *arguments, uint32_t count) {
  uint32_t mark = builder_mark(builder);
  for (uint32_t i = 0; i < count; i++) builder_push(builder, arguments[i].value);
  return mark;
}

// The first argument is the template.
static Value lower_format(Rust *rust, const Node *at, const RustArgument *arguments, uint32_t count) {
  Builder *builder = rust->builder;
  const char *rest = count ? builder_text_of(builder, arguments[0].value) : NULL;
  if (!rest) return builder_join(builder, at, push_all(builder, arguments, count));
  uint32_t mark = builder_mark(builder), next = 0;
  while (*rest) {
    size_t plain = strcspn(rest, "{}");
    bool is_escape = rest[plain] && rest[plain + 1] == rest[plain];
    if (plain + is_escape)
      builder_push(builder, builder_text(builder, builder_name_sized(builder, rest, plain + is_escape)));
    rest += plain + is_escape;
    if (*rest == '{' && !is_escape) {
      builder_push(builder, fill_hole(rust, at, rest + 1, arguments + 1, count - 1, &next));
      rest += strcspn(rest, "}");
    }
    if (*rest) rest++;
  }
  if (count - 1 > LIMIT_RUST_NAMED) push_all(builder, arguments + 1, count - 1);
  return builder_join(builder, at, mark);
}

// A `macro_rules!` is seen by the files that come after it, so each is kept in the crate's root as well.
static Value find_macro(Rust *rust, const Node *path) {
  Builder *builder = rust->builder;
  Name name = macro_name(rust, rust_last_segment(path));
  if (node_field(path, IN_PATH)) return rust_member(rust, path, rust_path(rust, node_field(path, IN_PATH)), name);
  Value own = builder_read(builder, path, name);
  if (g_hash_table_contains(rust->macros, name)) return own;
  Value root = builder_import(builder, path, builder_name(builder, "crate"));
  return builder_choice(builder, path, own, rust_member(rust, path, root, name));
}

static Value call_macro(Rust *rust, const Node *path, const RustArguments *arguments) {
  Builder *builder = rust->builder;
  Value callee = find_macro(rust, path);
  uint32_t mark = push_all(builder, arguments->items, arguments->count);
  // A template may name variables that are no arguments: `info!("{name}")`.
  Name template = arguments->count ? builder_text_of(builder, arguments->items[0].value) : NULL;
  if (template && strchr(template, '{'))
    builder_push(builder, lower_format(rust, path, arguments->items, arguments->count));
  return builder_call(builder, path, callee, VALUE_NONE, mark, 0);
}

// `matches!(x, "a" | "b")` asks whether x is among the texts.
static Value lower_matches(Rust *rust, const Node *list) {
  Builder *builder = rust->builder;
  Value subject = rust_expression(rust, node_first(list));
  const Node *pattern = node_next(node_first(list));
  uint32_t mark = builder_mark(builder);
  for (; node_kind(pattern) == RUST_BINARY && node_kind(node_field(pattern, IN_RIGHT)) == RUST_STRING;
       pattern = node_field(pattern, IN_LEFT))
    builder_push(builder, rust_expression(rust, node_field(pattern, IN_RIGHT)));
  if (node_kind(pattern) == RUST_STRING) builder_push(builder, rust_expression(rust, pattern));
  Value operands[] = {subject, builder_list(builder, list, mark)};
  return node_kind(pattern) == RUST_STRING ? builder_emit(builder, list, IR_COMPARE, IR_MEMBER, operands, 2)
                                           : VALUE_NONE;
}

static void lower_assertion(Rust *rust, const Node *list) {
  Builder *builder = rust->builder;
  Label holds = builder_label(builder), fails = builder_label(builder);
  rust_condition(rust, node_first(list), holds, fails);
  builder_place(builder, fails);
  for (const Node *part = node_next(node_first(list)); part; part = node_next(part)) rust_expression(rust, part);
  builder_stop(builder);
  builder_place(builder, holds);
}

static void lower_include(Rust *rust, const Node *node, Value path) {
  Builder *builder = rust->builder;
  Name file = builder_text_of(builder, path);
  if (!file) return;
  g_autofree char *specifier = g_strconcat("./", file, NULL);
  builder_spread(builder, node, builder_module(builder, node),
                 builder_import(builder, node, builder_name(builder, specifier)));
}

static Value apply(Rust *rust, const Node *node, MacroKind kind, const RustArguments *arguments) {
  Builder *builder = rust->builder;
  const RustArgument *items = arguments->items;
  switch (kind) {
  case FORMAT: return lower_format(rust, node, items, arguments->count);
  case CONCAT: return builder_join(builder, node, push_all(builder, items, arguments->count));
  case LIST: return builder_list(builder, node, push_all(builder, items, arguments->count));
  case WRITE: {
    if (!arguments->count) return VALUE_NONE;
    Value text = lower_format(rust, node, items + 1, arguments->count - 1);
    uint32_t mark = builder_mark(builder);
    builder_push(builder, text);
    return builder_call_method(builder, node, items[0].value, builder_name(builder, "write"), mark);
  }
  case INCLUDE: lower_include(rust, node, arguments->count ? items[0].value : VALUE_NONE); return VALUE_NONE;
  case COMPARE:
    if (arguments->count > 1)
      rust_assume(rust, node,
                  builder_emit(builder, node, IR_COMPARE, IR_EQUAL, (Value[]){items[0].value, items[1].value}, 2));
    return VALUE_NONE;
  case STOP: builder_stop(builder); return VALUE_NONE;
  case OTHER: return call_macro(rust, node_field(node, IN_MACRO), arguments);
  default: return VALUE_NONE;
  }
}

Value rust_macro(Rust *rust, const Node *node) {
  const Node *path = node_field(node, IN_MACRO), *tree = node_child(node, RUST_TOKEN_TREE);
  if (!path) return rust_expression(rust, tree);
  MacroKind kind = find_kind(rust_name(rust, rust_last_segment(path)));
  if (kind != OTHER && g_hash_table_size(rust->macros) &&
      g_hash_table_contains(rust->macros, macro_name(rust, rust_last_segment(path))))
    kind = OTHER;
  if (kind == INERT) return VALUE_NONE;
  const Node *list = rust_parse_list(rust, tree);
  RustArguments arguments = {0};
  Value value = VALUE_NONE;
  rust->macro_depth++;
  if (kind == MATCHES && node_first(list)) {
    value = lower_matches(rust, list);
  } else if (kind == ASSERT && node_first(list)) {
    lower_assertion(rust, list);
  } else {
    rust_read_arguments(rust, tree, list, &arguments);
    value = apply(rust, node, kind, &arguments);
  }
  rust->macro_depth--;
  VECTOR_FREE(arguments);
  return value;
}

// Each metavariable is a parameter. From the first repetition on, each is any of the remaining arguments.
static void bind_metavariables(Rust *rust, const Node *pattern) {
  Builder *builder = rust->builder;
  Value rest = VALUE_NONE;
  for (const Node *token = pattern; token < pattern + pattern->size; token++) {
    if (token->kind == RUST_TOKEN_REPETITION_PATTERN && rest == VALUE_NONE)
      rest = builder_get(builder, token, builder_parameter(builder, NULL, IR_ALL_POSITIONS), VALUE_NONE);
    if (token->kind == RUST_TOKEN_BINDING && node_first(token))
      rust_bind_name(rust, node_first(token),
                     rest == VALUE_NONE ? builder_parameter(builder, NULL, IR_BY_POSITION) : rest, false);
  }
}

void rust_define_macro(Rust *rust, const Node *node) {
  Builder *builder = rust->builder;
  Name name = macro_name(rust, node_field(node, IN_NAME));
  RustPlace outer = rust->place;
  const RustLoop *loop = rust->loop;
  Value rules = VALUE_NONE;
  g_hash_table_add(rust->macros, (void *)name);
  rust->place = (RustPlace){RUST_IN_BLOCK, VALUE_NONE};
  rust->loop = NULL;
  NODE_EACH (rule, node) {
    const Node *pattern = node_field(rule, IN_LEFT);
    if (rule->kind != RUST_MACRO_RULE || !pattern) continue;
    builder_open_function(builder, rule, name, 0);
    bind_metavariables(rust, pattern);
    rust_return(rust, node_field(rule, IN_RIGHT));
    Value function = builder_close_function(builder);
    rules = rules == VALUE_NONE ? function : builder_choice(builder, rule, rules, function);
  }
  rust->place = outer;
  rust->loop = loop;
  rust_define_item(rust, node, name, rules);
  if (outer.kind != RUST_IN_BLOCK)
    builder_set(builder, node, builder_import(builder, node, builder_name(builder, "crate")),
                builder_text(builder, name), rules);
}
