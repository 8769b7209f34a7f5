// A wipe that is too long destroys someone else's data. The check of each patch sees that on the paths that it runs,
// and the rules here are for the others: a size is taken from a variable only if nothing in the text parts that
// variable from the pointer.
#include "fix/size.h"

#include "base/limits.h"

#include <fnmatch.h>
#include <string.h>

#define MEASURE_NAMES "@(*size*|*bytes*|*len*|*count*|*cap*|*num*|*elem*|?(m)?(_)n?(_))"

// `buffers[k]` has the size that was `sizes[i]` where it was `buffers[i]`.
static bool bind_subscript(Arena *arena, const char *allocated, const char *released, Bindings *bindings) {
  Path from, to;
  if (!allocated || !expression_path(arena, allocated, &from) || !expression_path(arena, released, &to) ||
      !g_str_equal(from.name, to.name))
    return false;
  g_autoptr(Text) before = text_split(from.subscripts, arena), after = text_split(to.subscripts, arena);
  if (before->count != 3 || text_kind(before, 1) != TOKEN_WORD || text_skip(after, 0) + 1 != after->count) return false;
  bindings_add(bindings, text_word(before, 1), text_slice(after, (Tokens){1, after->count - 1}));
  return true;
}

const char *size_from_allocation(const Allocation *allocation, Spot spot, const char *pointer) {
  if (!allocation || !allocation->size) return NULL;
  Arena *arena = spot.text->arena;
  const char *forms[] = {allocation->size, variable_expand(allocation->size, allocation->spot)};
  Bindings index = {0}, constant = {0};
  if (bind_subscript(arena, allocation->pointer, pointer, &index)) bindings_add(&constant, index.names[0], "0");
  for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
    if (variable_is_steady(expression_substitute(arena, forms[i], &constant), allocation->spot, spot))
      return expression_substitute(arena, forms[i], &index);
  return NULL;
}

static void add_size(Sizes *sizes, const char *size) {
  VECTOR_EACH (known, *sizes)
    if (!g_strcmp0(*known, size)) return;
  if (size) VECTOR_PUSH(*sizes, size);
}

// A number may count bytes or elements.
static void add_guesses(Sizes *sizes, Ending ending, const char *number, bool counts_elements) {
  const char *scaled = EXPRESSION_FILL(ending.spot.text->arena, "$0 * sizeof(*$1)", number,
                                       expression_uncast(ending.spot.text->arena, ending.pointer));
  add_size(sizes, counts_elements ? scaled : number);
  add_size(sizes, counts_elements ? number : scaled);
}

static bool is_measure(Variable variable) {
  return variable_exists(variable) && variable_is_integer(variable) && !variable_is_array(variable) &&
         fnmatch(MEASURE_NAMES, text_word(variable.text, variable.name), FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

void size_add_parameters(Ending ending, Sizes *sizes) {
  Spot spot = ending.spot;
  Variable pointer = variable_find(spot, expression_root(spot.text->arena, ending.pointer));
  if (!pointer.is_parameter) return;
  for (uint32_t i = 0; i < spot.routine->parameters.count; i++) {
    Variable parameter = variable_parameter(spot, i);
    if (is_measure(parameter))
      add_guesses(sizes, ending, text_word(spot.text, parameter.name),
                  !variable_type_has(pointer, "void char CUdeviceptr") &&
                      !strcasestr(text_word(spot.text, parameter.name), "bytes"));
  }
}

Variable size_holder(Project *project, Ending ending, Path *path) {
  if (!expression_path(ending.spot.text->arena, ending.pointer, path)) return NO_VARIABLE;
  Variable local = *path->prefix ? NO_VARIABLE : variable_find(ending.spot, path->name);
  return variable_exists(local) ? local : variable_find_shared(project, ending.spot, path->prefix, path->name);
}

// The fields or globals that are declared with a pointer, and how its ending reaches them.
typedef struct {
  Project *project;
  Variable pointer;
  Variables members;
  const char *prefix;
} Neighbours;

// Whether only constructors, and functions that deal with the pointer too, change a neighbour.
static bool goes_with_pointer(const Neighbours *neighbours, Variable member) {
  const char *pointer = text_word(neighbours->pointer.text, neighbours->pointer.name);
  Spots mentions = variable_mentions(neighbours->project, member);
  bool is_kept = true;
  VECTOR_EACH (mention, mentions) {
    if (!variable_is_changed_at(mention->text, expression_path_start(mention->text, mention->token)) ||
        spot_is_in_constructor(*mention))
      continue;
    bool changes_pointer = false;
    const Statement *body = mention->routine->body;
    for (uint32_t at = body->first; at < body->last; at++)
      changes_pointer |= text_is(mention->text, at, pointer) &&
                         variable_is_changed_at(mention->text, expression_path_start(mention->text, at));
    is_kept &= changes_pointer ||
               (text_is(mention->text, mention->token + 2, "0") && text_is(mention->text, mention->token + 3, ";"));
  }
  VECTOR_FREE(mentions);
  return is_kept;
}

static const Variable *find_neighbour(const Neighbours *neighbours, const char *name) {
  VECTOR_EACH (member, neighbours->members)
    if (text_is(member->text, member->name, name)) return member;
  return NULL;
}

static const char *name_neighbour(const Neighbours *neighbours, const Variable *member) {
  if (!member || !goes_with_pointer(neighbours, *member)) return NULL;
  return arena_printf(member->text->arena, "%s%s", neighbours->prefix, text_word(member->text, member->name));
}

// The neighbour to which the allocating function assigns a local: `ctx->capacity = capacity;` or `count_(count)`.
static const Variable *find_keeper(const Neighbours *neighbours, Spot spot, const char *local) {
  const Text *text = spot.text;
  const Routine *routine = spot.routine;
  for (uint32_t at = routine->declaration ? routine->declaration->name : routine->body->first; at < routine->body->last;
       at++) {
    bool is_kept = at < routine->body->first ? text_is(text, at - 1, "( {") && text_is(text, at + 1, ") }")
                                             : text_is(text, at - 1, "=") && text_is(text, at + 1, ";");
    const Variable *member =
        is_kept && text_is(text, at, local) ? find_neighbour(neighbours, text_word(text, at - 2)) : NULL;
    if (member) return member;
  }
  return NULL;
}

// What the path of a size that starts at `at` is called at the ending. NULL if it has no name there.
static const char *translate_path(const Neighbours *neighbours, Spot spot, const Text *size, uint32_t at) {
  Arena *arena = size->arena;
  uint32_t end = expression_path_end(size, at);
  const char *name = text_word(size, at), *whole = text_slice(size, (Tokens){at, end});
  const Variable *member = find_neighbour(neighbours, text_word(size, end - 1));
  bool is_local = variable_exists(variable_find(spot, name));
  if (expression_is_in_sizeof(size, text_all(size), at)) return is_local ? NULL : whole;
  if (end > at + 1) return is_local || text_is(size, at, "this") ? name_neighbour(neighbours, member) : whole;
  if (is_local) return name_neighbour(neighbours, find_keeper(neighbours, spot, name));
  if (text_is(size, end, "(") && text_is(size, end + 1, ")"))
    return arena_printf(arena, "%s%s", neighbours->prefix, name);
  return member && !variable_is_constant(*member) ? name_neighbour(neighbours, member) : whole;
}

static const char *translate(const Neighbours *neighbours, Spot spot, const char *size) {
  g_autoptr(Text) text = text_split(size, spot.text->arena);
  g_autoptr(GString) out = g_string_new(NULL);
  for (uint32_t at = 0; at < text->count;) {
    if (at && text_end(text, at - 1) < text_start(text, at)) g_string_append_c(out, ' ');
    bool is_path = text_kind(text, at) == TOKEN_WORD && !text_is_selected(text, at);
    const char *part = is_path ? translate_path(neighbours, spot, text, at) : text_word(text, at);
    if (!part) return NULL;
    g_string_append(out, part);
    at = is_path ? expression_path_end(text, at) : at + 1;
  }
  return expression_is_pure(text->arena, out->str) ? arena_printf(text->arena, "%s", out->str) : NULL;
}

static void add_neighbours(const Proposal *proposal, const Allocation *trail, Ending ending, Sizes *sizes) {
  Path path, allocated;
  Variable pointer = size_holder(proposal->project, ending, &path);
  if (!variable_exists(pointer) || pointer.statement || pointer.is_parameter) return;
  Neighbours neighbours = {proposal->project, pointer, variable_members(pointer.text, pointer.record), path.prefix};
  uint32_t count = proposal->remnant->obtained.count;
  const Allocation *allocation = &trail[count - 1];
  for (uint32_t i = 0; i < count; i++)
    if (trail[i].pointer && expression_path(proposal->arena, trail[i].pointer, &allocated) &&
        g_str_equal(allocated.name, path.name) && (trail[i].size || !allocation->size))
      allocation = &trail[i];
  if (allocation->size) {
    add_size(sizes, translate(&neighbours, allocation->spot, allocation->size));
    add_size(sizes, translate(&neighbours, allocation->spot, variable_expand(allocation->size, allocation->spot)));
  }
  // The pointer and its size may come to their record through a constructor, far from the allocation.
  bool is_stored_later = !allocation->pointer || !expression_path(proposal->arena, allocation->pointer, &allocated) ||
                         !g_str_equal(allocated.name, path.name);
  bool counts_elements = allocation->size && expression_mentions(proposal->arena, allocation->size, "sizeof");
  VECTOR_EACH (member, neighbours.members) {
    const char *number =
        is_stored_later && pointer.record && is_measure(*member) ? name_neighbour(&neighbours, member) : NULL;
    if (number && sizes->count < LIMIT_FIX_SIZE_GUESSES) add_guesses(sizes, ending, number, counts_elements);
  }
  VECTOR_FREE(neighbours.members);
}

// Whether every allocation of a file has one size, so that it does not matter which of them ends at a place.
static bool is_only_size(Project *project, const Allocation *allocation) {
  if (!allocation->size) return false;
  g_autoptr(GArray) all = allocation_list(project, allocation->spot.text);
  for (guint i = 0; i < all->len; i++) {
    const char *size = g_array_index(all, Allocation, i).size;
    if (!size || !expression_equals(project_arena(project), size, allocation->size)) return false;
  }
  return true;
}

Sizes size_candidates(const Proposal *proposal, const Allocation *trail, Ending ending) {
  Sizes sizes = {0};
  const Remnant *remnant = proposal->remnant;
  const Allocation *innermost = &trail[remnant->obtained.count - 1];
  const Allocation *own = allocation_in_call(proposal, trail, ending.depth);
  if (!own && ending.spot.routine->outer.routine) own = allocation_in_call(proposal, trail, remnant->common_depth);
  bool is_same =
      own && own->pointer &&
      !g_strcmp0(expression_root(proposal->arena, own->pointer), expression_root(proposal->arena, ending.pointer));
  if (!remnant->is_untracked || is_same || is_only_size(proposal->project, innermost))
    add_size(&sizes, size_from_allocation(own, ending.spot, ending.pointer));
  if (sizes.count) return sizes;
  add_neighbours(proposal, trail, ending, &sizes);
  size_add_parameters(ending, &sizes);
  if (!own && (!remnant->common_depth || remnant->is_untracked) && innermost->spot.text == ending.spot.text &&
      is_only_size(proposal->project, innermost))
    add_size(&sizes, variable_carry(innermost->size, innermost->spot, ending.spot));
  return sizes;
}
