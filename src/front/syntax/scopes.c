// Binds names to variables. Each name keeps a chain of its unbound uses, the latest first. When a scope closes, each
// of its declarations takes from that chain the uses that it covers, so every use is looked at once.
#include "front/syntax/draft.h"

#include <string.h>

void builder_open_scope(Builder *builder) { VECTOR_PUSH(builder->scopes, (Scope){builder->drafts.count, IR_NONE}); }

void builder_declare(Builder *builder, Name name, Declaration declaration) {
  uint32_t index = builder->scopes.count - 1;
  if (declaration == DECLARE_IN_FUNCTION) index = draft_function(builder)->scope;
  if (declaration == DECLARE_IN_MODULE) index = 0;
  Scope *scope = &builder->scopes.items[index];
  Value from = declaration == DECLARE_FROM_HERE ? builder->drafts.count : scope->from;
  VECTOR_PUSH(builder->declared,
              (Declared){constants_word(builder, name, strlen(name)), declaration, from, scope->last_declared});
  scope->last_declared = builder->declared.count - 1;
}

Name builder_temporary(Builder *builder) {
  char text[16] = " ";
  char *next = text + 1;
  for (uint32_t number = builder->temporary_count++; number; number /= 26) *next++ = (char)('a' + number % 26);
  Name name = builder_name(builder, text);
  builder_declare(builder, name, DECLARE_IN_BLOCK);
  return name;
}

static Value add_use(Builder *builder, Name name, Value draft) {
  Word *word = constants_word(builder, name, strlen(name));
  if (!word->is_used) VECTOR_PUSH(builder->used_names, word);
  word->is_used = true;
  draft_at(builder, draft)->earlier_use = word->last_use;
  word->last_use = draft;
  return draft;
}

Value builder_read(Builder *builder, const Node *at, Name name) {
  return add_use(builder, name, builder_emit(builder, at, IR_READ, 0, NULL, 0));
}

void builder_write(Builder *builder, const Node *at, Name name, Value value) {
  add_use(builder, name, builder_emit(builder, at, IR_WRITE, 0, &value, 1));
}

// Notes that an inner function uses the variable. Uses come from the last to the first.
static void capture(Builder *builder, uint32_t index, Value use) {
  Variable *variable = &builder->variables.items[index];
  variable->is_written_inside |= draft_is(builder, use, IR_WRITE);
  if (variable->home != HOME_FUNCTION || use > variable->first_capture) return;
  Function *inner = &builder->functions.items[draft_at(builder, use)->function];
  while (inner->parent != variable->owner) inner = &builder->functions.items[inner->parent];
  variable->first_capture = inner->closure;
  VECTOR_PUSH(inner->captures, index);
}

// Makes one variable of the uses of a name from draft `from` on.
static void bind(Builder *builder, Word *word, Value from, Home home) {
  if (word->last_use == VALUE_NONE || word->last_use < from) return;
  uint32_t index = builder->variables.count;
  VECTOR_PUSH(builder->variables, (Variable){word, home, builder->current, .slot = IR_NONE, .last_write = VALUE_NONE,
                                             .first_capture = VALUE_NONE, .constant = VALUE_NONE,
                                             .place_owner = IR_NONE, .is_stored = home != HOME_FUNCTION});
  Variable *variable = &builder->variables.items[index];
  while (word->last_use != VALUE_NONE && word->last_use >= from) {
    Value use = word->last_use;
    Draft *draft = draft_at(builder, use);
    word->last_use = draft->earlier_use;
    draft->variable = index;
    if (draft->opcode == IR_WRITE && !variable->write_count++) variable->last_write = use;
    if (draft->function != variable->owner) capture(builder, index, use);
  }
}

static void bind_declared(Builder *builder, uint32_t last, Declaration declaration) {
  for (uint32_t i = last; i != IR_NONE; i = builder->declared.items[i].earlier) {
    const Declared *declared = &builder->declared.items[i];
    if (declared->declaration == declaration)
      bind(builder, declared->word, declared->from, declaration == DECLARE_IN_MODULE ? HOME_MODULE : HOME_FUNCTION);
  }
}

void builder_close_scope(Builder *builder) {
  static const Declaration by_precedence[] = {DECLARE_FROM_HERE, DECLARE_IN_MODULE, DECLARE_IN_BLOCK,
                                              DECLARE_IN_FUNCTION};
  Scope scope = builder->scopes.items[--builder->scopes.count];
  for (unsigned i = 0; i < G_N_ELEMENTS(by_precedence); i++)
    bind_declared(builder, scope.last_declared, by_precedence[i]);
}

void scopes_bind_globals(Builder *builder) {
  VECTOR_EACH (word, builder->used_names) bind(builder, *word, 0, HOME_GLOBAL);
}
