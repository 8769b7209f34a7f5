// A recursive descent over tokens whose brackets are paired already. A function is parsed when a token in it is first
// asked about. Braces inside a simple statement are taken for a body when a token in them is asked about and a
// semicolon stands directly between them, which no list of initial values has.
#include "fix/statement.h"

#include "base/limits.h"

typedef struct {
  const Text *text;
  uint32_t end;
  unsigned depth;
} Parser;

static Statement *parse(Parser parser, uint32_t first, const Statement *parent);

static Statement *add_child(Parser parser, Statement *parent, Statement *previous, uint32_t first) {
  if (first >= parser.end) return previous;
  parser.depth++;
  Statement *child = parse(parser, first, parent);
  child->previous = previous;
  *(previous ? &previous->next : &parent->child) = child;
  parent->last = MAX(parent->last, child->last);
  return child;
}

static void parse_block(Parser parser, Statement *block) {
  block->kind = STATEMENT_BLOCK;
  parser.end = block->last = text_skip(parser.text, block->first);
  Statement *child = NULL;
  for (uint32_t at = block->first + 1; at < parser.end; at = child->last + 1)
    child = add_child(parser, block, child, at);
}

// Reads the parentheses at `open`, and returns the token after them.
static uint32_t parse_head(Parser parser, Statement *statement, uint32_t open) {
  statement->head = (Tokens){open + 1, text_skip(parser.text, open)};
  statement->last = MIN(statement->head.end, parser.end - 1);
  return statement->last + 1;
}

static void parse_if(Parser parser, Statement *statement) {
  statement->kind = STATEMENT_IF;
  uint32_t open = statement->first + 1 + text_is(parser.text, statement->first + 1, "constexpr");
  Statement *branch = add_child(parser, statement, NULL, parse_head(parser, statement, open));
  if (text_is(parser.text, statement->last + 1, "else")) add_child(parser, statement, branch, statement->last + 2);
}

static void parse_do(Parser parser, Statement *statement) {
  statement->kind = STATEMENT_LOOP;
  add_child(parser, statement, NULL, statement->first + 1);
  if (!text_is(parser.text, statement->last + 1, "while")) return;
  uint32_t after = parse_head(parser, statement, statement->last + 2);
  if (after < parser.end && text_is(parser.text, after, ";")) statement->last = after;
}

static void parse_try(Parser parser, Statement *statement) {
  statement->kind = STATEMENT_TRY;
  Statement *child = add_child(parser, statement, NULL, statement->first + 1);
  while (text_is(parser.text, statement->last + 1, "catch") &&
         text_skip(parser.text, statement->last + 2) + 1 < parser.end)
    child = add_child(parser, statement, child, text_skip(parser.text, statement->last + 2) + 1);
}

// A macro that brings its own semicolon is followed by a word on a later line.
static bool is_complete_macro(const Text *text, uint32_t first) {
  uint32_t close = text_skip(text, first + 1);
  return text_kind(text, first) == TOKEN_WORD &&
         !text_is(text, first, "return throw decltype alignas __align__ __attribute__") &&
         text_is(text, first + 1, "(") && text_kind(text, close + 1) == TOKEN_WORD &&
         text->tokens[close + 1].line > text->tokens[close].line;
}

static void parse_until(Parser parser, Statement *statement, const char *ending) {
  while (statement->last + 1 < parser.end && !text_is(parser.text, statement->last, ending))
    statement->last = MIN(text_skip(parser.text, statement->last) + 1, parser.end - 1);
}

static Statement *parse(Parser parser, uint32_t first, const Statement *parent) {
  const Text *text = parser.text;
  Statement *statement = ARENA_NEW(text->arena, Statement, 1);
  *statement = (Statement){STATEMENT_SIMPLE, first, first, .parent = parent};
  bool has_head = text_kind(text, first) == TOKEN_WORD && text_is(text, first + 1, "(");
  if (parser.depth > LIMIT_FIX_NESTING) {
    statement->last = parser.end - 1;
  } else if (text_is(text, first, "{")) {
    parse_block(parser, statement);
  } else if (text_is(text, first, "if")) {
    parse_if(parser, statement);
  } else if (text_is(text, first, "do")) {
    parse_do(parser, statement);
  } else if (text_is(text, first, "try")) {
    parse_try(parser, statement);
  } else if (has_head &&
             (text_is(text, first, "for while switch") || text_is(text, text_skip(text, first + 1) + 1, "{"))) {
    statement->kind = text_is(text, first, "switch") ? STATEMENT_SWITCH : STATEMENT_LOOP;
    add_child(parser, statement, NULL, parse_head(parser, statement, first + 1));
  } else if (text_is(text, first, "case") || (text_kind(text, first) == TOKEN_WORD && text_is(text, first + 1, ":"))) {
    statement->kind = STATEMENT_LABEL;
    parse_until(parser, statement, ":");
  } else if (is_complete_macro(text, first)) {
    statement->last = MIN(text_skip(text, first + 1), parser.end - 1);
  } else {
    if (text_is(text, first, "return break continue goto throw")) statement->kind = STATEMENT_JUMP;
    parse_until(parser, statement, ";");
  }
  return statement;
}

static List parameters_of(const Text *text, const Declaration *declaration, uint32_t brace) {
  if (declaration) {
    uint32_t from = declaration->name + (text_is(text, declaration->name, "operator") ? 2 : 1);
    return text_arguments(text, text_find(text, (Tokens){from, brace}, "("));
  }
  uint32_t close = brace - 1;
  while (close < text->count && !text_is(text, close, ") ] ; { }")) close--;
  return text_is(text, close, ")") ? text_arguments(text, text->openers[close]) : (List){0};
}

static Spot enter(const Text *text, uint32_t brace, const Declaration *declaration, Spot outer, uint32_t token) {
  Routine *routine = g_hash_table_lookup(text->routines, GUINT_TO_POINTER(brace));
  if (!routine) {
    routine = ARENA_NEW(text->arena, Routine, 1);
    *routine = (Routine){parse((Parser){text, text->count}, brace, NULL), declaration,
                         parameters_of(text, declaration, brace), outer};
    routine->outer.token = brace;
    g_hash_table_insert(text->routines, GUINT_TO_POINTER(brace), routine);
  }
  const Statement *statement = routine->body;
  for (const Statement *child = statement->child; child;) {
    if (statement_holds(child, token)) statement = child;
    child = statement == child ? child->child : child->next;
  }
  return (Spot){text, routine, statement, token};
}

// The outermost body among some tokens that holds `token`, or TOKEN_NONE.
static uint32_t find_inner_body(const Text *text, Tokens range, uint32_t token) {
  for (uint32_t open = range.first; open < MIN(range.end, token); open++) {
    if (!text_is(text, open, "{") || text_skip(text, open) < token) continue;
    for (uint32_t at = open + 1; at < text_skip(text, open); at = text_skip(text, at) + 1)
      if (text_is(text, at, "; if for while") || (text_is(text, at, "{") && text_is(text, at - 1, ")"))) return open;
  }
  return TOKEN_NONE;
}

Spot spot_at(const Text *text, uint32_t token) {
  Spot spot = {text, .token = token};
  const Declaration *declaration =
      token < text->count ? outline_at(&text->outline, text->lexed, text_start(text, token)) : NULL;
  if (!declaration || declaration->kind == DECLARATION_RECORD) return spot;
  if (declaration->kind == DECLARATION_FUNCTION) spot = enter(text, declaration->body, declaration, spot, token);
  for (;;) {
    Tokens range = spot.routine ? spot_tokens(spot) : (Tokens){declaration->first, declaration->last};
    uint32_t brace = find_inner_body(text, range, token);
    if (brace == TOKEN_NONE) return spot;
    spot = enter(text, brace, NULL, spot, token);
  }
}

bool spot_is_end(Spot spot) { return spot.statement->kind == STATEMENT_BLOCK && spot.token == spot.statement->last; }

bool spot_dominates(Spot earlier, Spot later) {
  const Statement *block = earlier.statement->parent;
  if (earlier.routine != later.routine || earlier.token > later.token || !block || block->kind != STATEMENT_BLOCK ||
      !statement_holds(block, later.token))
    return false;
  for (const Statement *next = earlier.statement->next; next && next->first <= later.token; next = next->next)
    if (next->kind == STATEMENT_LABEL) return false;
  return true;
}

bool spot_comes_first(Spot spot) {
  if (spot.statement->kind == STATEMENT_LOOP) return false;
  for (uint32_t at = spot_tokens(spot).first; at < spot.token; at++) {
    bool is_earlier_call = text_is(spot.text, at, "(") && text_skip(spot.text, at) < spot.token &&
                           text_kind(spot.text, at - 1) == TOKEN_WORD && !text_is(spot.text, at - 1, "sizeof return");
    if (is_earlier_call || text_is(spot.text, at, "?") || text_has_operator(spot.text, at, "&&") ||
        text_has_operator(spot.text, at, "||"))
      return false;
  }
  List operands = text_list(spot.text, spot_tokens(spot));
  return operands.count < 2 || operands.items[0].end > spot.token;
}

Tokens spot_tokens(Spot spot) {
  const Statement *statement = spot.statement;
  if (spot.token < statement->first) return (Tokens){spot.routine->declaration->name, statement->first};
  bool is_compound = statement->child || statement->kind == STATEMENT_BLOCK;
  return is_compound ? statement->head : statement_tokens(statement);
}

const char *spot_class(Spot spot) {
  while (spot.routine && !spot.routine->declaration) spot = spot.routine->outer;
  uint32_t owner = spot.routine ? spot.routine->declaration->owner : TOKEN_NONE;
  if (owner != TOKEN_NONE) return text_word(spot.text, owner);
  // `Buffer<T>::~Buffer`
  uint32_t at = spot.routine ? spot.routine->declaration->name : TOKEN_NONE;
  at -= text_is(spot.text, at - 1, "~");
  if (!text_is(spot.text, at - 1, "::") || !text_is(spot.text, at - 2, ">")) return NULL;
  while (at < spot.text->count && !text_is(spot.text, at, "<")) at--;
  return text_word(spot.text, at - 1);
}

bool spot_is_in_constructor(Spot spot) {
  const Declaration *function = spot.routine->declaration;
  return function && !text_is(spot.text, function->name - 1, "~") &&
         !g_strcmp0(spot_class(spot), text_word(spot.text, function->name));
}

const Statement *statement_following(const Statement *statement, const Statement *root) {
  if (statement->child) return statement->child;
  while (statement != root && !statement->next) statement = statement->parent;
  return statement == root ? NULL : statement->next;
}

const Statement *statement_under(const Statement *statement, const Statement *ancestor) {
  while (statement && statement->parent != ancestor) statement = statement->parent;
  return statement;
}

const Statement *statement_outermost_loop(const Statement *statement) {
  const Statement *loop = NULL;
  for (; statement; statement = statement->parent)
    if (statement->kind == STATEMENT_LOOP) loop = statement;
  return loop;
}

const Statement *statement_last_child(const Statement *block) {
  const Statement *child = block->child;
  while (child && child->next) child = child->next;
  return child;
}
