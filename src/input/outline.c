// Reads a declaration's head up to its semicolon or brace, stepping over brackets. What the head held says what the
// brace opens: a namespace, a record, a function's body or an initial value. The last word before a parenthesis is the
// name, so a macro call that lacks its semicolon only becomes part of the next head.
#include "input/outline.h"

#include "base/limits.h"

#define NOT_A_NAME                                                                                                     \
  "__attribute__ __declspec __launch_bounds__ __align__ __cluster_dims__ __maxnreg__ alignas decltype noexcept "       \
  "throw requires sizeof asm __asm__ __typeof__ _Pragma void int"

typedef struct {
  const Lexed *lexed;
  const Token *tokens;
  Outline outline;
} Reader;

typedef struct {
  uint32_t end; // One past the scope's last token.
  uint32_t record_name, depth;
  bool is_record, is_template;
} Scope;

typedef struct {
  Declaration declaration;
  uint32_t record_keyword;
  bool is_namespace, is_enum, is_assigned;
} Head;

static void read_scope(Reader *reader, uint32_t first, Scope scope);

static bool is(const Reader *reader, uint32_t index, const char *words) {
  return reader->tokens[index].kind == TOKEN_WORD && lexer_is(reader->lexed, &reader->tokens[index], words);
}

// The `>` that closes the list which opens at `index`, or the token before whatever ends the head first.
static uint32_t skip_angles(const Reader *reader, uint32_t index, uint32_t end) {
  for (int depth = 0; index < end; index++) {
    uint32_t kind = reader->tokens[index].kind;
    if (kind == ';' || kind == '{') return index - 1;
    if (kind == '(' || kind == '[') index = reader->tokens[index].partner;
    depth += (kind == '<') - (kind == '>');
    if (depth == 0) return index;
  }
  return end - 1;
}

// Takes the word at `index` as the name if parameters follow it. Returns the last token that was read.
static uint32_t read_name(const Reader *reader, Head *head, uint32_t index, uint32_t end) {
  uint32_t last = index;
  if (is(reader, index, "operator")) {
    while (last + 1 < end && reader->tokens[last + 1].kind != '(' && reader->tokens[last + 1].kind != ';') last++;
  } else if (index + 1 < end && reader->tokens[index + 1].kind == '<') {
    last = skip_angles(reader, index + 1, end);
  }
  if (last + 1 < end && reader->tokens[last + 1].kind == '(' && !is(reader, index, NOT_A_NAME))
    head->declaration.name = index;
  return last;
}

static uint32_t read_word(const Reader *reader, Head *head, uint32_t index, uint32_t end) {
  if (head->is_assigned || head->declaration.initializers != TOKEN_NONE) return index;
  head->is_namespace |= is(reader, index, "namespace");
  head->is_enum |= is(reader, index, "enum");
  head->declaration.is_template |= is(reader, index, "template");
  if (is(reader, index, "class struct union")) head->record_keyword = index;
  return read_name(reader, head, index, end);
}

// `struct Pair make() {` is a function, but `struct ALIGN(16) Pair {` is a record.
static bool opens_record(const Head *head) {
  uint32_t name = head->declaration.name;
  return head->record_keyword != TOKEN_NONE && !head->is_enum &&
         (name == TOKEN_NONE || name <= head->record_keyword + 1);
}

static bool opens_value(const Reader *reader, const Head *head, uint32_t brace) {
  if (head->is_assigned) return true;
  if (head->declaration.initializers == TOKEN_NONE) return !opens_record(head) && head->declaration.name == TOKEN_NONE;
  return reader->tokens[brace - 1].kind == TOKEN_WORD || reader->tokens[brace - 1].kind == '>';
}

static bool opens_namespace(const Reader *reader, const Head *head, uint32_t brace) {
  return head->is_namespace || (brace >= head->declaration.first + 2 && is(reader, brace - 2, "extern"));
}

// Returns the semicolon or brace that ends the head, or `end`.
static uint32_t read_head(const Reader *reader, Head *head, uint32_t end) {
  Declaration *declaration = &head->declaration;
  for (uint32_t i = declaration->first; i < end; i++) {
    const Token *token = &reader->tokens[i];
    if (token->kind == ';') return i;
    if (token->kind == '{' && (opens_namespace(reader, head, i) || !opens_value(reader, head, i))) return i;
    if (token->partner != TOKEN_NONE) {
      i = token->partner;
    } else if (token->kind == TOKEN_WORD) {
      i = read_word(reader, head, i, end);
    } else if (token->kind == '=') {
      head->is_assigned = true;
    } else if (token->kind == ':' && i > declaration->first && is(reader, i - 1, "public protected private")) {
      *declaration =
          (Declaration){DECLARATION_OTHER, i + 1, i + 1, TOKEN_NONE, declaration->owner, TOKEN_NONE, TOKEN_NONE};
    } else if (token->kind == ':' && declaration->name != TOKEN_NONE && !opens_record(head) && !head->is_assigned) {
      declaration->initializers = MIN(declaration->initializers, i);
    }
  }
  return end;
}

static uint32_t record_name(const Reader *reader, uint32_t keyword, uint32_t brace) {
  uint32_t name = TOKEN_NONE;
  for (uint32_t i = keyword + 1; i < brace && reader->tokens[i].kind != ':' && reader->tokens[i].kind != '<'; i++) {
    if (reader->tokens[i].kind == TOKEN_WORD && !is(reader, i, "final")) name = i;
    if (reader->tokens[i].partner != TOKEN_NONE) i = reader->tokens[i].partner;
  }
  return name;
}

static uint32_t qualifier_of(const Reader *reader, const Declaration *declaration) {
  uint32_t at = declaration->name;
  if (at > declaration->first && reader->tokens[at - 1].kind == '~') at--;
  bool is_qualified = at >= declaration->first + 2 && reader->tokens[at - 1].kind == TOKEN_SCOPE &&
                      reader->tokens[at - 2].kind == TOKEN_WORD;
  return is_qualified ? at - 2 : declaration->owner;
}

static void finish_function(const Reader *reader, Declaration *declaration, uint32_t end) {
  declaration->kind = DECLARATION_FUNCTION;
  declaration->owner = qualifier_of(reader, declaration);
  while (declaration->last + 2 < end && is(reader, declaration->last + 1, "catch")) {
    uint32_t handled = reader->tokens[declaration->last + 2].partner;
    if (handled == TOKEN_NONE || handled + 1 >= end || reader->tokens[handled + 1].kind != '{') return;
    declaration->last = reader->tokens[handled + 1].partner;
  }
}

static void finish_record(const Reader *reader, Head *head, uint32_t end) {
  Declaration *declaration = &head->declaration;
  declaration->kind = DECLARATION_RECORD;
  declaration->name = record_name(reader, head->record_keyword, declaration->body);
  while (declaration->last + 1 < end && reader->tokens[declaration->last].kind != ';') declaration->last++;
}

// Returns the token after the declaration.
static uint32_t read_declaration(Reader *reader, uint32_t first, Scope scope) {
  Head head = {{DECLARATION_OTHER, first, first, TOKEN_NONE, scope.record_name, TOKEN_NONE, TOKEN_NONE}, TOKEN_NONE};
  uint32_t stop = read_head(reader, &head, scope.end);
  Declaration *declaration = &head.declaration;
  declaration->last = MIN(stop, scope.end - 1);
  declaration->is_member = scope.is_record;
  declaration->is_template |= scope.is_template;
  if (stop < scope.end && reader->tokens[stop].kind == '{') {
    uint32_t close = reader->tokens[stop].partner;
    if (opens_namespace(reader, &head, stop)) {
      read_scope(reader, stop + 1, (Scope){close, TOKEN_NONE, scope.depth + 1});
      return close + 1;
    }
    declaration->body = stop;
    declaration->last = close;
    if (opens_record(&head))
      finish_record(reader, &head, scope.end);
    else
      finish_function(reader, declaration, scope.end);
  }
  if (declaration->first <= declaration->last) VECTOR_PUSH(reader->outline, *declaration);
  if (declaration->kind == DECLARATION_RECORD)
    read_scope(
        reader, stop + 1,
        (Scope){reader->tokens[stop].partner, declaration->name, scope.depth + 1, true, declaration->is_template});
  return declaration->last + 1;
}

static void read_scope(Reader *reader, uint32_t first, Scope scope) {
  if (scope.depth > LIMIT_SCOPE_DEPTH) return;
  while (first < scope.end) first = read_declaration(reader, first, scope);
}

Outline outline_of(const Lexed *lexed) {
  Reader reader = {lexed, lexed->tokens.items};
  read_scope(&reader, 0, (Scope){lexed->tokens.count, TOKEN_NONE});
  return reader.outline;
}

const Declaration *outline_at(const Outline *outline, const Lexed *lexed, uint32_t offset) {
  uint32_t low = 0, high = outline->count;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (lexed->tokens.items[outline->items[middle].first].offset <= offset)
      low = middle + 1;
    else
      high = middle;
  }
  while (low--) {
    const Token *last = &lexed->tokens.items[outline->items[low].last];
    if (offset <= last->offset + last->length) return &outline->items[low];
    if (!outline->items[low].is_member) break;
  }
  return NULL;
}

bool outline_head_has(const Lexed *lexed, const Declaration *declaration, const char *words) {
  for (uint32_t i = declaration->first; i < MIN(declaration->body, declaration->last); i++)
    if (lexer_is(lexed, &lexed->tokens.items[i], words)) return true;
  return false;
}

char *outline_name(const Lexed *lexed, const Declaration *declaration) {
  if (declaration->name == TOKEN_NONE) return NULL;
  const Token *tokens = lexed->tokens.items;
  GString *name = g_string_new(NULL);
  if (declaration->owner != TOKEN_NONE) {
    g_string_append_len(name, lexed->text + tokens[declaration->owner].offset, tokens[declaration->owner].length);
    g_string_append(name, "::");
  }
  uint32_t at = declaration->name;
  if (at > declaration->first && tokens[at - 1].kind == '~') g_string_append_c(name, '~');
  bool is_operator = lexer_is(lexed, &tokens[at], "operator");
  for (; at == declaration->name || (is_operator && at < declaration->last && tokens[at].kind != '('); at++) {
    if (at > declaration->name && tokens[at].kind == TOKEN_WORD) g_string_append_c(name, ' ');
    g_string_append_len(name, lexed->text + tokens[at].offset, tokens[at].length);
  }
  return g_string_free(name, FALSE);
}
