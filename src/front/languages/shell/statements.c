// The shell's commands and control. Exit statuses are not followed: any arm may run, and any loop may go round.
// A subshell's variables are those of the script.
#include "front/languages/shell/shell.h"

static Value run(Shell *shell, const Node *node, Value input, const Redirects *redirects);

static void print(Shell *shell, const Node *at, Value output, Value data) {
  if (data != VALUE_NONE) builder_set(shell->builder, at, output, VALUE_NONE, data);
}

static void run_into(Shell *shell, const Node *node, Value input, Value output) {
  if (node) print(shell, node, output, run(shell, node, input, NULL));
}

Value shell_run_children(Shell *shell, const Node *node, Value input) {
  const Node *first = node_first(node);
  if (!node_next(first)) return run(shell, first, input, NULL);
  Value output = builder_new(shell->builder, node, IR_LIST, VALUE_NONE);
  NODE_EACH (child, node) run_into(shell, child, input, output);
  return builder_get(shell->builder, node, output, VALUE_NONE);
}

// Whether the statements of one function, without those inside it, take their arguments as a list.
static bool takes_list(const Shell *shell, const Node *body) {
  for (const Node *node = body; node < body + body->size; node += node->kind == KIND_FUNCTION ? node->size : 1) {
    const Builder *builder = shell->builder;
    if (node->kind == KIND_SPECIAL_NAME && (builder_is(builder, node, "@") || builder_is(builder, node, "*")))
      return true;
    if (node->kind == KIND_COMMAND_NAME && builder_is(builder, node, "shift")) return true;
    if (node->kind == KIND_FOR && !node_field(node, FIELD_VALUE)) return true;
  }
  return false;
}

void shell_run_body(Shell *shell, const Node *node) {
  Builder *builder = shell->builder;
  Frame frame = {.list = VALUE_NONE, .input = builder_receiver(builder)}, *outer = shell->frame;
  if (takes_list(shell, node)) frame.list = builder_parameter(builder, NULL, IR_ALL_POSITIONS);
  shell->frame = &frame;
  Value output = run(shell, node, frame.input, NULL);
  if (shell->opened[1])
    shell_call(shell, node, "write-file", (Value[]){builder_read(builder, node, shell->opened[1]), output}, 2);
  uint32_t mark = builder_mark(builder);
  builder_push(builder, output);
  builder_return(builder, node, mark);
  shell->frame = outer;
}

static void define_function(Shell *shell, const Node *node) {
  Builder *builder = shell->builder;
  const Node *body = node_field(node, FIELD_BODY);
  if (!body) return;
  Name name = builder_name_of(builder, node_field(node, FIELD_NAME));
  Value copies = shell->copies;
  shell->copies = VALUE_NONE;
  builder_open_function(builder, node, name, 0);
  shell_run_body(shell, body);
  builder_write(builder, node, g_hash_table_lookup(shell->functions, name), builder_close_function(builder));
  shell->copies = copies;
}

// `read [OPTION...] NAME...`
static void read_into(Shell *shell, const Node *command, const Stream *streams) {
  Builder *builder = shell->builder;
  const Stream *stream = &streams[0];
  Name option = "";
  bool has_name = false;
  NODE_EACH (argument, command) {
    if (argument->field != FIELD_ARGUMENT) continue;
    Name word = builder_name_of(builder, argument);
    char letter = option[0] == '-' ? option[strlen(option) - 1] : ' ';
    if (letter == 'u' && g_ascii_isdigit(word[0])) stream = &streams[word[0] - '0'];
    if (word[0] != '-' && !strchr("dinNptu", letter)) {
      has_name = true;
      shell_bind(shell, argument, word, shell_read_stream(shell, stream));
    }
    option = word;
  }
  if (!has_name) shell_bind(shell, command, builder_name(builder, "REPLY"), shell_read_stream(shell, stream));
}

static Value call_command(Shell *shell, const Node *node, const Stream *streams, const Redirects *redirects) {
  Builder *builder = shell->builder;
  const Node *name = node_field(node, FIELD_NAME);
  Name function = g_hash_table_lookup(shell->functions, builder_name_of(builder, name));
  Value callee = function ? builder_read(builder, name, function)
                          : builder_global(builder, name, builder_name(builder, "command"));
  uint32_t mark = builder_mark(builder);
  NODE_EACH (child, node) {
    if (child->field == FIELD_ARGUMENT || (child == name && !function)) shell_push_word(shell, child);
    if (child->kind == KIND_ASSIGNMENT) shell_word(shell, node_field(child, FIELD_VALUE));
  }
  shell_push_strays(shell, redirects);
  return builder_call(builder, name, callee, shell_read_stream(shell, &streams[0]), mark, 0);
}

static Value simple_command(Shell *shell, const Node *node, const Stream *streams, const Redirects *redirects) {
  Builder *builder = shell->builder;
  const Node *name = node_field(node, FIELD_NAME);
  if (builder_is(builder, name, "exec") && !node_field(node, FIELD_ARGUMENT))
    shell_keep_streams(shell, streams);
  else if (builder_is(builder, name, "read"))
    read_into(shell, node, streams);
  else if (builder_is(builder, name, "shift"))
    shell->frame->is_shifted = true;
  else if (name)
    return call_command(shell, node, streams, redirects);
  return VALUE_NONE;
}

// `export`, `local` and their like. With no variable, they print the environment, as `set` does.
static Value declaration(Shell *shell, const Node *node) {
  Builder *builder = shell->builder;
  bool is_local = g_str_has_prefix(builder_source(builder) + node->start, "local"), names_any = false;
  NODE_EACH (child, node) {
    names_any |= child->kind != KIND_WORD;
    const Node *name = child->kind == KIND_ASSIGNMENT ? node_field(child, FIELD_NAME) : child;
    if (is_local && node_kind(name) == KIND_VARIABLE_NAME)
      builder_declare(builder, builder_name_of(builder, name), DECLARE_IN_FUNCTION);
    run(shell, child, VALUE_NONE, NULL);
  }
  if (names_any || is_local) return VALUE_NONE;
  return shell_call(shell, node, "command", (Value[]){builder_text(builder, builder_name(builder, "set"))}, 1);
}

// `if` and `case`. Each arm ends at `end`, and may be passed over.
static void run_arms(Shell *shell, const Node *node, Value input, Value output) {
  Builder *builder = shell->builder;
  Label end = builder_label(builder), next = builder_label(builder);
  bool is_first = true;
  NODE_EACH (child, node) {
    bool is_arm = child->kind == KIND_ELIF || child->kind == KIND_ELSE || child->kind == KIND_CASE_ITEM;
    if (is_first && child->field != FIELD_CONDITION && child->field != FIELD_VALUE) {
      builder_may_jump(builder, next);
      is_first = false;
    }
    if (is_arm) {
      builder_jump(builder, end);
      builder_place(builder, next);
      next = builder_label(builder);
      if (child->kind != KIND_ELSE) builder_may_jump(builder, next);
    }
    run_into(shell, child, input, output);
  }
  builder_place(builder, next);
  builder_place(builder, end);
}

static void run_loop(Shell *shell, const Node *node, Value input, Value output) {
  Builder *builder = shell->builder;
  const Node *variable = node_field(node, FIELD_VARIABLE);
  Value words = shell->frame->list;
  if (node_field(node, FIELD_VALUE)) {
    uint32_t mark = builder_mark(builder);
    NODE_EACH (word, node)
      if (word->field == FIELD_VALUE) shell_push_word(shell, word);
    words = builder_list(builder, node, mark);
  }
  Label next = builder_label(builder), end = builder_label(builder);
  builder_place(builder, next);
  if (variable)
    shell_bind(shell, variable, builder_name_of(builder, variable), builder_get(builder, variable, words, VALUE_NONE));
  NODE_EACH (child, node) {
    if (child->field == FIELD_BODY) builder_may_jump(builder, end);
    if (child->field != FIELD_VALUE) run_into(shell, child, input, output);
  }
  builder_may_jump(builder, next);
  builder_place(builder, end);
}

static Value run_control(Shell *shell, const Node *node, Value input) {
  Value output = builder_new(shell->builder, node, IR_LIST, VALUE_NONE);
  if (node->kind == KIND_IF || node->kind == KIND_CASE)
    run_arms(shell, node, input, output);
  else
    run_loop(shell, node, input, output);
  return builder_get(shell->builder, node, output, VALUE_NONE);
}

// A test for equality is kept, since it may be that of a checksum.
static void run_test(Shell *shell, const Node *node) {
  Value operands[2];
  operands[0] = run(shell, node_field(node, FIELD_LEFT), VALUE_NONE, NULL);
  operands[1] = run(shell, node_field(node, FIELD_RIGHT), VALUE_NONE, NULL);
  if (!strchr(builder_name_of(shell->builder, node_field(node, FIELD_OPERATOR)), '=')) return;
  Label equal = builder_label(shell->builder), end = builder_label(shell->builder);
  builder_branch(shell->builder, node, builder_emit(shell->builder, node, IR_COMPARE, IR_EQUAL, operands, 2), equal,
                 end);
  builder_place(shell->builder, equal);
  builder_place(shell->builder, end);
}

// Anything but a list, a pipeline or a redirection.
static Value run_single(Shell *shell, const Node *node, Value input) {
  switch (node->kind) {
  case KIND_ASSIGNMENT: shell_assign(shell, node); return VALUE_NONE;
  case KIND_DECLARATION: return declaration(shell, node);
  case KIND_FUNCTION: define_function(shell, node); return VALUE_NONE;
  case KIND_IF:
  case KIND_CASE:
  case KIND_FOR:
  case KIND_COUNTED_FOR:
  case KIND_WHILE: return run_control(shell, node, input);
  case KIND_BINARY: run_test(shell, node); return VALUE_NONE;
  default: return shell_run_children(shell, node, input);
  }
}

static Value run_redirected(Shell *shell, const Node *node, Value input, const Redirects *redirects) {
  Stream streams[SHELL_DIGITS];
  Value copies = shell->copies;
  shell->copies = VALUE_NONE;
  shell_open_streams(shell, streams, input, redirects);
  Value output = VALUE_NONE;
  if (node_kind(node) == KIND_COMMAND)
    output = simple_command(shell, node, streams, redirects);
  else if (node)
    output = run_single(shell, node, shell_read_stream(shell, &streams[0]));
  if (shell->copies != VALUE_NONE) print(shell, redirects->holder, shell->copies, output);
  shell->copies = copies;
  return shell_write_stream(shell, &streams[1], output);
}

static Value either(Shell *shell, const Node *at, Value a, Value b) {
  return a == VALUE_NONE ? b : b == VALUE_NONE ? a : builder_choice(shell->builder, at, a, b);
}

// The right side of `&&` or `||`, which may not run.
static Value run_maybe(Shell *shell, const Node *node, Value input, const Redirects *redirects) {
  Builder *builder = shell->builder;
  Name result = builder_temporary(builder);
  Label end = builder_label(builder);
  builder_write(builder, node, result, VALUE_NONE);
  builder_may_jump(builder, end);
  builder_write(builder, node, result, run(shell, node, input, redirects));
  builder_place(builder, end);
  return builder_read(builder, node, result);
}

// The grammar puts what follows `<<END` on its line inside the here-document.
static Value run_after_documents(Shell *shell, const Node *holder, Value input, Value output) {
  NODE_EACH (redirect, holder) {
    if (redirect->kind != KIND_HEREDOC) continue;
    const Node *pipeline = node_child(redirect, KIND_PIPELINE), *right = node_field(redirect, FIELD_RIGHT);
    if (pipeline && pipeline != right) output = run(shell, pipeline, output, NULL);
    if (right) output = either(shell, right, output, run_maybe(shell, right, input, NULL));
  }
  return output;
}

// The grammar gives a list or pipeline the redirections that are those of its last command.
static Value run(Shell *shell, const Node *node, Value input, const Redirects *redirects) {
  if (!node) return VALUE_NONE;
  switch (node->kind) {
  case KIND_REDIRECTED: {
    const Node *body = node_field(node, FIELD_BODY);
    Redirects own = {node, redirects};
    Value output = body ? run(shell, body, input, &own) : run_redirected(shell, NULL, input, &own);
    return run_after_documents(shell, node, input, output);
  }
  case KIND_NEGATED:
  case KIND_PIPELINE:
    NODE_EACH (stage, node) input = run(shell, stage, input, stage->is_last ? redirects : NULL);
    return input;
  case KIND_LIST: {
    Value output = run(shell, node_first(node), input, NULL);
    for (const Node *next = node_next(node_first(node)); next; next = node_next(next))
      output = either(shell, next, output, run_maybe(shell, next, input, next->is_last ? redirects : NULL));
    return output;
  }
  case KIND_COMMAND: return run_redirected(shell, node, input, &(Redirects){node, redirects});
  case KIND_STRING:
  case KIND_RAW_STRING:
  case KIND_WORD:
  case KIND_CONCATENATION:
  case KIND_SIMPLE_EXPANSION:
  case KIND_EXPANSION:
  case KIND_SUBSTITUTION: {
    Value word = shell_word(shell, node);
    return node->field == FIELD_LEFT || node->field == FIELD_RIGHT ? word : VALUE_NONE;
  }
  default: return redirects ? run_redirected(shell, node, input, redirects) : run_single(shell, node, input);
  }
}
