// The shell's words and variables. A word is the join of its pieces with their quotes removed. Patterns and a leading
// `~` stay as they are written.
#include "base/limits.h"
#include "front/languages/shell/shell.h"

// The characters before which a backslash is dropped.
#define ESCAPES_ALL NULL
#define ESCAPES_QUOTED "\"\\$`\n"
#define ESCAPES_DOCUMENT "\\$`\n"
#define ESCAPES_NONE ""

Value shell_call(Shell *shell, const Node *at, const char *global, const Value *arguments, unsigned count) {
  Builder *builder = shell->builder;
  Value callee = builder_global(builder, at, builder_name(builder, global));
  uint32_t mark = builder_mark(builder);
  for (unsigned i = 0; i < count; i++) builder_push(builder, arguments[i]);
  return builder_call(builder, at, callee, VALUE_NONE, mark, 0);
}

static Value text_between(Shell *shell, uint32_t start, uint32_t end, const char *escapes) {
  const char *source = builder_source(shell->builder);
  g_autoptr(GString) text = g_string_new("");
  for (uint32_t i = start; i < end; i++) {
    bool is_escaped =
        source[i] == '\\' && i + 1 < end && (!escapes || strchr(escapes, source[i + 1] == '\r' ? '\n' : source[i + 1]));
    i += is_escaped;
    i += source[i] == '\r' && i + 1 < end && source[i + 1] == '\n';
    if (source[i] && !(is_escaped && source[i] == '\n')) g_string_append_c(text, source[i]);
  }
  return builder_text(shell->builder, builder_name_sized(shell->builder, text->str, text->len));
}

// Gathers the pieces of a word, so that a word of one piece is that piece.
typedef struct {
  uint32_t mark;
  unsigned count;
  Value first;
} Pieces;

static void add_piece(Shell *shell, Pieces *pieces, Value value) {
  if (pieces->count == 0) pieces->first = value;
  if (pieces->count == 1) builder_push(shell->builder, pieces->first);
  if (pieces->count++ > 0) builder_push(shell->builder, value);
}

static Value join_pieces(Shell *shell, const Node *at, const Pieces *pieces) {
  if (pieces->count == 0) return builder_text(shell->builder, builder_name(shell->builder, ""));
  return pieces->count == 1 ? pieces->first : builder_join(shell->builder, at, pieces->mark);
}

static bool expands(const Node *node) {
  return node->kind == KIND_EXPANSION || node->kind == KIND_SIMPLE_EXPANSION || node->kind == KIND_SUBSTITUTION ||
         node->kind == KIND_ARITHMETIC;
}

// Bytes [start, end), which are text apart from the expansions among the children of `node`.
static Value interpolate(Shell *shell, const Node *node, uint32_t start, uint32_t end, const char *escapes) {
  const char *source = builder_source(shell->builder);
  Pieces pieces = {.mark = builder_mark(shell->builder)};
  NODE_EACH (child, node) {
    if (!expands(child)) continue;
    // The grammar counts the blanks before an expansion as part of it.
    uint32_t sign = child->start + strspn(source + child->start, " \t\r\n");
    if (start < sign) add_piece(shell, &pieces, text_between(shell, start, sign, escapes));
    add_piece(shell, &pieces, shell_word(shell, child));
    start = child->end;
  }
  if (start < end) add_piece(shell, &pieces, text_between(shell, start, end, escapes));
  return join_pieces(shell, node, &pieces);
}

Value shell_document(Shell *shell, const Node *redirect) {
  const Node *body = node_child(redirect, KIND_HEREDOC_BODY);
  if (!body) return VALUE_NONE;
  if (strpbrk(builder_name_of(shell->builder, node_child(redirect, KIND_HEREDOC_START)), "'\"\\"))
    return text_between(shell, body->start, body->end, ESCAPES_NONE);
  return interpolate(shell, body, body->start, body->end, ESCAPES_DOCUMENT);
}

static Value read_position(Shell *shell, const Node *at, unsigned position) {
  Frame *frame = shell->frame;
  if (frame->list != VALUE_NONE) {
    Value key = frame->is_shifted ? VALUE_NONE : builder_integer(shell->builder, position - 1);
    return builder_get(shell->builder, at, frame->list, key);
  }
  while (frame->count < position)
    frame->positions[++frame->count] = builder_parameter(shell->builder, NULL, IR_BY_POSITION);
  return frame->positions[position];
}

// Before the text has assigned a variable, it may still hold what the environment gave it: `PATH=$PATH:bin`.
static Value read_variable(Shell *shell, const Node *at, Name name) {
  Builder *builder = shell->builder;
  if (name[0] >= '1' && name[0] <= '9') return read_position(shell, at, name[0] - '0');
  if (name[0] == '@' || name[0] == '*') return shell->frame->list;
  if (!g_ascii_isalnum(name[0]) && name[0] != '_') return VALUE_NONE;
  if (g_hash_table_contains(shell->bound, name)) return builder_read(builder, at, name);
  Value inherited = shell_call(shell, at, "variable", (Value[]){builder_text(builder, name)}, 1);
  if (!g_hash_table_contains(shell->assigned, name)) return inherited;
  return builder_choice(builder, at, inherited, builder_read(builder, at, name));
}

static const Node *name_in(const Node *expansion) {
  NODE_EACH (child, expansion)
    if (child->kind == KIND_VARIABLE_NAME || child->kind == KIND_SPECIAL_NAME || child->kind == KIND_SUBSCRIPT)
      return child;
  return NULL;
}

static Value read_name(Shell *shell, const Node *name) {
  if (name->kind != KIND_SUBSCRIPT) return read_variable(shell, name, builder_name_of(shell->builder, name));
  Value array = read_variable(shell, name, builder_name_of(shell->builder, node_field(name, FIELD_NAME)));
  return builder_get(shell->builder, name, array, VALUE_NONE);
}

static Value expansion(Shell *shell, const Node *node) {
  Builder *builder = shell->builder;
  const Node *name = name_in(node), *operator_node = node_field(node, FIELD_OPERATOR);
  Value value = name ? read_name(shell, name) : VALUE_NONE;
  if (!operator_node) return value;
  Value other = VALUE_NONE;
  NODE_EACH (child, node)
    if (child != name && child->field != FIELD_OPERATOR) other = shell_word(shell, child);
  Name symbol = builder_name_of(builder, operator_node);
  if (!name || operator_node < name) return VALUE_NONE; // A length, or the variable that another names.
  if (strchr(symbol, '+')) return other;
  if (strchr(symbol, '?')) return value;
  if (strpbrk(symbol, "-=")) return builder_choice(builder, node, value, other);
  return builder_emit(builder, node, IR_COMPUTE, IR_DERIVED, &value, 1);
}

static Value process(Shell *shell, const Node *node) {
  Builder *builder = shell->builder;
  if (builder_source(builder)[node->start] == '<')
    return shell_call(shell, node, "process-file", (Value[]){shell_run_children(shell, node, VALUE_NONE)}, 1);
  if (shell->copies == VALUE_NONE) shell->copies = builder_new(builder, node, IR_LIST, VALUE_NONE);
  shell_run_children(shell, node, builder_get(builder, node, shell->copies, VALUE_NONE));
  return VALUE_NONE;
}

Value shell_word(Shell *shell, const Node *node) {
  Builder *builder = shell->builder;
  if (!node) return VALUE_NONE;
  switch (node->kind) {
  case KIND_RAW_STRING: return text_between(shell, node->start + 1, node->end - 1, ESCAPES_NONE);
  case KIND_ANSI_STRING: return builder_escaped_text(builder, node->start + 2, MAX(node->start + 2, node->end - 1));
  case KIND_STRING: {
    uint32_t quote = node->start + strspn(builder_source(builder) + node->start, " \t");
    return interpolate(shell, node, quote + 1, node->end - 1, ESCAPES_QUOTED);
  }
  case KIND_COMMAND_NAME:
  case KIND_TRANSLATED:
  case KIND_CONCATENATION: {
    Pieces pieces = {.mark = builder_mark(builder)};
    NODE_EACH (piece, node) add_piece(shell, &pieces, shell_word(shell, piece));
    return join_pieces(shell, node, &pieces);
  }
  case KIND_SIMPLE_EXPANSION:
  case KIND_EXPANSION: return expansion(shell, node);
  case KIND_SUBSTITUTION:
    if (node_kind(node_first(node)) == KIND_FILE_REDIRECT) {
      Value path = shell_word(shell, node_field(node_first(node), FIELD_DESTINATION));
      return shell_call(shell, node, "read-file", &path, 1);
    }
    return shell_run_children(shell, node, shell->frame->input);
  case KIND_PROCESS: return process(shell, node);
  case KIND_ARRAY: {
    uint32_t mark = builder_mark(builder);
    NODE_EACH (element, node) shell_push_word(shell, element);
    return builder_list(builder, node, mark);
  }
  default:
    if (!node_first(node)) return text_between(shell, node->start, node->end, ESCAPES_ALL);
    NODE_EACH (child, node) shell_word(shell, child);
    return VALUE_NONE;
  }
}

// Pushes the words of a constant with blanks in it, as `$command` with no quotes is split.
static bool push_split(Shell *shell, Name text) {
  if (!text || !strpbrk(text, " \t\n") || strlen(text) > LIMIT_SHELL_SPLIT_BYTES) return false;
  g_auto(GStrv) words = g_strsplit_set(text, " \t\n", -1);
  for (char **word = words; *word; word++)
    if (**word) builder_push(shell->builder, builder_text(shell->builder, builder_name(shell->builder, *word)));
  return true;
}

void shell_push_word(Shell *shell, const Node *node) {
  Builder *builder = shell->builder;
  if (shell_is_zero_descriptor(shell, node->start)) return;
  if (node->kind == KIND_COMMAND_NAME && node_first(node)) node = node_first(node);
  bool is_quoted = node->kind == KIND_STRING && node_first(node) && !node_next(node_first(node));
  const Node *inner = is_quoted ? node_first(node) : node;
  bool is_plain =
      (inner->kind == KIND_SIMPLE_EXPANSION || inner->kind == KIND_EXPANSION) && !node_field(inner, FIELD_OPERATOR);
  const Node *name = is_plain ? name_in(inner) : NULL;
  Name text = builder_name_of(builder, name);
  if (name && (text[0] == '@' || text[0] == '*' || g_str_has_suffix(text, "[@]"))) {
    Name list = name->kind == KIND_SUBSCRIPT ? builder_name_of(builder, node_field(name, FIELD_NAME)) : text;
    builder_push_passed(builder, node, read_variable(shell, node, list), IR_ALL_POSITIONS, NULL);
  } else if (!name || is_quoted || !push_split(shell, g_hash_table_lookup(shell->bound, text))) {
    builder_push(builder, shell_word(shell, node));
  }
}

void shell_bind(Shell *shell, const Node *at, Name name, Value value) {
  if (g_hash_table_add(shell->assigned, (void *)name)) builder_declare(shell->builder, name, DECLARE_IN_MODULE);
  builder_write(shell->builder, at, name, value);
  // Only a variable's one assignment is sure to be the one that a later word sees.
  Name text = g_hash_table_contains(shell->bound, name) ? NULL : builder_text_of(shell->builder, value);
  g_hash_table_insert(shell->bound, (void *)name, (void *)text);
}

void shell_assign(Shell *shell, const Node *assignment) {
  Builder *builder = shell->builder;
  const Node *target = node_field(assignment, FIELD_NAME), *source = node_field(assignment, FIELD_VALUE);
  if (!target) return;
  bool is_element = target->kind == KIND_SUBSCRIPT;
  Name name = builder_name_of(builder, is_element ? node_field(target, FIELD_NAME) : target);
  Value value = source ? shell_word(shell, source) : builder_text(builder, builder_name(builder, ""));
  uint32_t mark = builder_mark(builder);
  if (is_element || (builder_source(builder)[target->end] == '+' && node_kind(source) == KIND_ARRAY)) {
    builder_push_passed(builder, assignment, builder_read(builder, target, name), IR_ALL_POSITIONS, NULL);
    if (is_element)
      builder_push(builder, value);
    else
      builder_push_passed(builder, assignment, value, IR_ALL_POSITIONS, NULL);
    value = builder_list(builder, assignment, mark);
  } else if (builder_source(builder)[target->end] == '+') {
    builder_push(builder, read_variable(shell, target, name));
    builder_push(builder, value);
    value = builder_join(builder, assignment, mark);
  }
  shell_bind(shell, assignment, name, value);
}
