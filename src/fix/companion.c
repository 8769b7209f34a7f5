// Where no expression gives a buffer's size at its end, a new variable beside the pointer keeps it. That is right only
// if it follows every value that the pointer gets: an allocation sets it, a move or swap between two such pointers is
// repeated for it, and null needs nothing, since the wipe tests the pointer. Anything else rules a companion out.
#include "fix/size.h"

#include <string.h>

typedef struct {
  const Proposal *proposal;
  const Allocation *trail;
  Ending ending;
  Patch *patch;
  Variable pointer;
  Path path;
  const char *name;
} Companion;

// `d_key_bytes`, `key_bytes_` or `devKeyBytes`.
static const char *name_of(Variable pointer) {
  Arena *arena = pointer.text->arena;
  const char *own = text_word(pointer.text, pointer.name);
  int length = (int)strlen(own) - g_str_has_suffix(own, "_");
  bool is_camel = strpbrk(own, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") && !memchr(own + 1, '_', MAX(length - 1, 0));
  const char *stem = arena_printf(arena, "%.*s%s%s", length, own, is_camel ? "Bytes" : "_bytes", own + length);
  return variable_fresh_name(spot_at(pointer.text, pointer.name), stem);
}

// The same tokens, about the companion.
static const char *renamed(const Companion *companion, const char *expression) {
  g_autoptr(Text) text = text_split(expression, companion->proposal->arena);
  g_autoptr(GString) out = g_string_new(expression);
  for (uint32_t at = text->count; at-- > 0;) {
    if (!text_is(text, at, companion->path.name)) continue;
    g_string_erase(out, text_start(text, at), text->tokens[at].length);
    g_string_insert(out, text_start(text, at), companion->name);
  }
  return arena_printf(text->arena, "%s", out->str);
}

static bool is_for_pointer(const Companion *companion, const Allocation *allocation) {
  Path path;
  return allocation->pointer && expression_path(companion->proposal->arena, allocation->pointer, &path) &&
         g_str_equal(path.name, companion->path.name);
}

// A pitch is known only after the call, and a pointer that the call initialises has its companion only after it.
static bool is_known_after(const Companion *companion, const Allocation *allocation) {
  return strstr(allocation->api, "Pitch") || strstr(allocation->api, "3D") ||
         allocation->spot.statement == companion->pointer.statement;
}

// If it can be, the companion is set first, as the statement may be a test.
static bool record(const Companion *companion, const Allocation *allocation) {
  Arena *arena = companion->proposal->arena;
  Spot spot = allocation->spot;
  if (!allocation->size || !expression_is_repeatable(arena, allocation->size) ||
      !expression_is_repeatable(arena, allocation->pointer) || spot.statement->kind == STATEMENT_LOOP)
    return false;
  const char *line = arena_printf(arena, "%s = %s;", renamed(companion, allocation->pointer), allocation->size);
  bool is_late = is_known_after(companion, allocation);
  if (is_late && spot.statement->kind != STATEMENT_SIMPLE) return false;
  if (is_late)
    patch_after(companion->patch, spot, ORDER_AFTER, line);
  else
    patch_before(companion->patch, spot, ORDER_WIPE, line);
  return true;
}

static bool calls(Spot spot, Spot callee) {
  const Declaration *function = callee.routine ? callee.routine->declaration : NULL;
  return function && spot.routine != callee.routine &&
         text_is(spot.text, spot.token, text_word(callee.text, function->name)) && !spot_is_in_constructor(callee);
}

// The allocation for the pointer in a spot's statement: by the API, or by the wrapper that the remnant went through.
static Allocation find_allocation(const Companion *companion, Spot mention) {
  Project *project = companion->proposal->project;
  Tokens range = spot_tokens(mention);
  uint32_t count = companion->proposal->remnant->obtained.count;
  for (Spot spot = mention; (spot.token = range.first) < range.end; range.first++) {
    Allocation found = allocation_at(project, spot);
    for (uint32_t i = 1; !is_for_pointer(companion, &found) && i < count; i++)
      if (calls(spot, companion->trail[i].spot)) found = allocation_lift(project, companion->trail[i], spot);
    if (is_for_pointer(companion, &found) && found.api) return found;
  }
  return (Allocation){0};
}

// `a.p = b.p`, `a.p = std::exchange(b.p, nullptr)` or `p(b.p)`.
static bool repeat_move(const Companion *companion, Spot spot, Tokens target, Tokens value) {
  const Text *text = spot.text;
  Arena *arena = text->arena;
  if (expression_is_null(arena, text_slice(text, value))) return true;
  uint32_t source = text_find(text, value, companion->path.name);
  if (source == TOKEN_NONE) return text_is(text, value.end - 1, "NULL nullptr 0") && text_is(text, value.end - 2, "=");
  uint32_t start = expression_path_start(text, source), end = expression_path_end(text, source);
  if (!(start == value.first && end == value.end) && !text_is(text, start - 2, "exchange move")) return false;
  patch_before(companion->patch, spot, ORDER_WIPE,
               arena_printf(arena, "%s = %s;", renamed(companion, text_slice(text, target)),
                            renamed(companion, text_slice(text, (Tokens){start, end}))));
  return true;
}

static bool repeat_swap(const Companion *companion, Spot spot) {
  const Text *text = spot.text;
  uint32_t swap = text_find(text, spot_tokens(spot), "swap");
  List list = text_arguments(text, swap + 1);
  for (uint32_t i = 0; i < list.count; i++)
    if (!text_has(text, list.items[i], companion->path.name)) return false;
  if (spot.statement->kind != STATEMENT_SIMPLE) return false;
  patch_before(companion->patch, spot, ORDER_WIPE,
               renamed(companion, text_slice(text, statement_tokens(spot.statement))));
  return true;
}

static bool is_on_way_to_release(const Companion *companion, Spot mention) {
  Trail ended = companion->proposal->remnant->ended;
  for (uint32_t i = 0; i < ended.count; i++)
    if (proposal_spot(companion->proposal, ended, i).statement == mention.statement) return true;
  return false;
}

static bool follow(const Companion *companion, Spot mention) {
  const Text *text = mention.text;
  uint32_t start = expression_path_start(text, mention.token), end = mention.token + 1;
  for (const char *bracket = companion->path.subscripts; (bracket = strchr(bracket, '[')) && text_is(text, end, "[");
       bracket++)
    end = text_skip(text, end) + 1;
  Tokens range = spot_tokens(mention);
  bool is_initializer = mention.token < mention.routine->body->first && text_is(text, end, "( {");
  bool is_swapped = text_has(text, range, "swap");
  if (expression_path_end(text, start) > end || text_has_operator(text, end, "->")) return true;
  Allocation allocation = find_allocation(companion, mention);
  if (allocation.api) return record(companion, &allocation);
  if (is_initializer)
    return repeat_move(companion, mention, (Tokens){start, end}, (Tokens){end + 1, text_skip(text, end)});
  if (is_swapped) return repeat_swap(companion, mention);
  if (!variable_is_changed_at(text, start) || text_is(text, start - 2, "exchange move")) return true;
  if (text_is(text, end, "="))
    return mention.statement->kind == STATEMENT_SIMPLE &&
           repeat_move(companion, mention, (Tokens){start, end}, (Tokens){end + 1, range.end - 1});
  // An address in a list is a kernel's argument.
  return text_is(text, start - 1, "&") &&
         (text_has(text, (Tokens){range.first, start}, "{") || is_on_way_to_release(companion, mention));
}

static void declare_local(const Companion *companion, const char *line) {
  Spot spot = spot_at(companion->pointer.text, companion->pointer.name);
  const Statement *body = spot.routine->body;
  // A jump may pass a declaration only if that has no initial value.
  if (text_has(spot.text, (Tokens){body->first, spot.token}, "goto case"))
    patch_before(companion->patch, spot_of(spot, body), ORDER_DECLARE, line);
  else
    patch_after(companion->patch, spot, ORDER_AFTER, line);
}

// A list of initial values goes by position, so a struct's new field comes last.
static void declare(const Companion *companion) {
  Variable pointer = companion->pointer, neighbour = pointer;
  const Text *text = pointer.text;
  uint32_t end = pointer.name + 1;
  while (text_is(text, end, "[")) end = text_skip(text, end) + 1;
  bool is_set = pointer.record ? variable_initial_value(pointer) != NULL : pointer.statement != NULL;
  bool is_static = variable_type_has(pointer, "static") || (!pointer.record && !pointer.statement);
  const char *line = arena_printf(text->arena, "%s%ssize_t %s%s%s;", is_static ? "static " : "",
                                  variable_type_has(pointer, "thread_local") ? "thread_local " : "", companion->name,
                                  text_slice(text, (Tokens){pointer.name + 1, end}),
                                  !is_set                      ? ""
                                  : variable_is_array(pointer) ? " = {0}"
                                                               : " = 0");
  if (pointer.statement) {
    declare_local(companion, line);
    return;
  }
  if (pointer.record &&
      !text_has(text, (Tokens){pointer.record->first, pointer.record->last}, "class private protected")) {
    Variables members = variable_members(text, pointer.record);
    neighbour = members.items[members.count - 1];
    VECTOR_FREE(members);
  }
  patch_after_declaration(companion->patch, text, neighbour.specifiers.first, neighbour.last, line);
}

// A global's companion is static, so one file has to have all of the pointer's uses.
static bool can_have_companion(const Companion *companion, const Spots *mentions) {
  Variable pointer = companion->pointer;
  if (*companion->path.subscripts && !variable_is_array(pointer)) return false;
  if (pointer.statement) return pointer.statement->kind == STATEMENT_SIMPLE && !variable_type_has(pointer, "&");
  if (pointer.record)
    return !variable_type_has(pointer, "static") && !text_is(pointer.text, pointer.record->first, "union");
  VECTOR_EACH (mention, *mentions)
    if (mention->text != pointer.text) return false;
  return tree_kind_of(pointer.text->path) != FILE_HEADER;
}

static bool follow_initial_value(const Companion *companion) {
  const char *value = variable_initial_value(companion->pointer);
  if (!value || expression_is_null(companion->proposal->arena, value) || variable_is_array(companion->pointer))
    return true;
  Spot spot = spot_at(companion->pointer.text, companion->pointer.name);
  Allocation allocation = spot.routine ? find_allocation(companion, spot) : (Allocation){0};
  return allocation.api && record(companion, &allocation);
}

// A local that is allocated once, before any other use, needs no more than a constant there.
static bool add_constant(const Companion *companion, const Spots *mentions) {
  Spot first = mentions->count ? mentions->items[0] : (Spot){0};
  const Statement *declaration = companion->pointer.statement;
  if (!declaration || !first.routine || variable_is_array(companion->pointer) ||
      first.statement->parent != declaration->parent ||
      text_has(first.text, statement_tokens(first.routine->body), "goto case") ||
      first.statement->kind == STATEMENT_LOOP)
    return false;
  Allocation allocation = find_allocation(companion, first);
  if (!allocation.api || !allocation.size || is_known_after(companion, &allocation) ||
      !expression_is_repeatable(first.text->arena, allocation.size))
    return false;
  for (const Spot *mention = mentions->items + 1; mention < mentions->items + mentions->count; mention++)
    if (variable_is_changed_at(first.text, mention->token) || find_allocation(companion, *mention).api) return false;
  patch_before(companion->patch, first, ORDER_DECLARE,
               arena_printf(first.text->arena, "const size_t %s = %s;", companion->name, allocation.size));
  return true;
}

static bool add_variable(const Companion *companion, const Spots *mentions) {
  declare(companion);
  uint32_t declared = companion->patch->changes.count;
  bool is_followed = follow_initial_value(companion);
  VECTOR_EACH (mention, *mentions) is_followed = is_followed && follow(companion, *mention);
  return is_followed && companion->patch->changes.count > declared;
}

const char *companion_add(const Proposal *proposal, const Allocation *trail, Ending ending, Patch *patch) {
  Companion companion = {proposal, trail, ending, patch};
  companion.pointer = size_holder(proposal->project, ending, &companion.path);
  if (!variable_exists(companion.pointer) || companion.pointer.is_parameter) return NULL;
  companion.name = name_of(companion.pointer);
  Spots mentions = variable_mentions(proposal->project, companion.pointer);
  bool is_added = can_have_companion(&companion, &mentions) &&
                  (add_constant(&companion, &mentions) || add_variable(&companion, &mentions));
  VECTOR_FREE(mentions);
  return is_added ? renamed(&companion, expression_uncast(proposal->arena, ending.pointer)) : NULL;
}
