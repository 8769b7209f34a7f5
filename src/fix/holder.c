// Thrust's vectors and the standard smart pointers free inside code that is not the user's, or through a deleter that
// is told no size. Their owner wipes them instead: where a local's scope ends, or in the destructor of a field's class.
#include "fix/exits.h"
#include "fix/size.h"
#include "fix/wipe.h"

#define VECTORS "device_vector universal_vector"
#define SMART_POINTERS "unique_ptr shared_ptr"

// Whether a variable's type is one of `names`, by itself or through an alias. Sets the element's type, if it is given.
static bool is_instance(Project *project, const Text *text, Tokens type, const char *names, const char **element) {
  uint32_t name = text_find(text, (Tokens){type.first, MIN(type.end, text_find(text, type, "<"))}, names);
  uint32_t close = name == TOKEN_NONE ? TOKEN_NONE : text_close_angle(text, name + 1);
  if (close != TOKEN_NONE) *element = text_slice(text, text_list(text, (Tokens){name + 2, close}).items[0]);
  if (name != TOKEN_NONE || !project) return name != TOKEN_NONE;
  const char *alias = text_word(text, MIN(type.end, text_find(text, type, "<")) - 1);
  const GPtrArray *texts = project_texts(project);
  for (guint i = 0; i < texts->len; i++) {
    const Text *other = texts->pdata[i];
    VECTOR_EACH (declaration, other->outline) {
      Tokens tokens = {declaration->first, declaration->last};
      uint32_t at = declaration->kind == DECLARATION_OTHER ? text_find(other, tokens, "using typedef") : TOKEN_NONE;
      const char *ignored = NULL;
      if (at != TOKEN_NONE && (text_is(other, at + 1, alias) || text_is(other, tokens.end - 1, alias)) &&
          is_instance(NULL, other, (Tokens){at, tokens.end}, names, &ignored))
        return true;
    }
  }
  return false;
}

// A holder that is copied, moved or returned whole may outlive its scope, and one that is reset may change its size.
static bool stays_in_scope(Project *project, Variable holder, bool is_vector) {
  Spots mentions = variable_mentions(project, holder);
  bool stays = true;
  VECTOR_EACH (mention, mentions) {
    const Text *text = mention->text;
    uint32_t at = mention->token;
    bool is_used = text_is(text, at + 1, ". [") || text_has_operator(text, at + 1, "->") ||
                   text_is(text, at - 1, "! *") || text_is(text, at - 2, "if");
    bool is_returned = !is_used && text_is(text, mention->statement->first, "return");
    stays &= !is_returned && (is_vector || (is_used && !text_is(text, at + 2, "reset swap release")));
  }
  VECTOR_FREE(mentions);
  return stays;
}

// The wipe of a variable if it is a vector; else one without a pointer.
static Wipe vector_wipe(Project *project, Variable vector) {
  Arena *arena = vector.text->arena;
  const char *name = text_word(vector.text, vector.name), *element = NULL;
  if (variable_is_indirect(vector) || variable_is_array(vector) || variable_type_has(vector, "static") ||
      !is_instance(project, vector.text, vector.specifiers, VECTORS, &element))
    return (Wipe){0};
  const char *pointer = arena_printf(arena, "thrust::raw_pointer_cast(%s.data())", name);
  if (!element) element = arena_printf(arena, "*%s", pointer);
  return (Wipe){pointer, arena_printf(arena, "%s.capacity() * sizeof(%s)", name, element), FAMILY_DEVICE};
}

static void propose_from(Proposal *proposal, Spot start, Variable holder, Wipe wipe) {
  Patch common = {0};
  Cleanup cleanup = {start, wipe_lines(&common, start.text, wipe, true, NULL), text_word(holder.text, holder.name)};
  exits_propose(proposal, &cleanup, start, &common);
  VECTOR_FREE(common.changes);
}

// A class with a destructor is copied where it was moved. That is the same to its values, but not to a pointer into
// them.
static void add_destructor(Proposal *proposal, Variable field) {
  const Text *text = field.text;
  const Declaration *record = field.record;
  Tokens inside = {record->body, text_skip(text, record->body)};
  Patch *patch = proposal_add(proposal, (Spot){text, .token = record->body}, "~");
  const char *lines = wipe_wait(false);
  Variables members = variable_members(text, record);
  VECTOR_EACH (member, members) {
    Wipe wipe = vector_wipe(proposal->project, *member);
    if (wipe.pointer)
      lines = arena_printf(proposal->arena, "%s\n%s;", lines, wipe_call(proposal->arena, wipe));
    else if (variable_type_has(*member, "* & device_ptr iterator unique_ptr"))
      patch->obstacle = "the vector's class has no destructor, and one would turn its moves into copies";
  }
  VECTOR_FREE(members);
  uint32_t label = text_find(text, inside, "public");
  const char *head = arena_printf(proposal->arena, "~%s() {", text_word(text, record->name));
  patch_after_declaration(patch, text, field.specifiers.first, label == TOKEN_NONE ? inside.end - 1 : label + 1,
                          wipe_nest(proposal->arena, head, lines, "}"));
}

static void propose_for(Proposal *proposal, Variable holder, Wipe wipe) {
  if (!holder.record) {
    propose_from(proposal, exits_start_after(spot_at(holder.text, holder.name)), holder, wipe);
    return;
  }
  const char *name = text_word(holder.text, holder.record->name);
  const GPtrArray *texts = project_texts(proposal->project);
  for (guint i = 0; i < texts->len; i++) {
    const Text *text = texts->pdata[i];
    VECTOR_EACH (declaration, text->outline) {
      if (declaration->kind != DECLARATION_FUNCTION || !text_is(text, declaration->name - 1, "~") ||
          !text_is(text, declaration->name, name))
        continue;
      propose_from(proposal, exits_start_of(spot_at(text, declaration->body)), holder, wipe);
      return;
    }
  }
  if (*name) add_destructor(proposal, holder);
}

static bool is_plain_local(Variable variable) {
  return variable.statement && variable.statement->kind == STATEMENT_SIMPLE &&
         variable.statement->parent->kind == STATEMENT_BLOCK && !variable_is_indirect(variable) &&
         !variable_is_array(variable) && !variable_type_has(variable, "static");
}

// The first vector that the statement of an allocation names is the one that it makes, grows or assigns.
static void propose_vector(Proposal *proposal, Spot spot) {
  Tokens range = spot_tokens(spot);
  if (text_is(spot.text, spot.token + 1, "( {") && !text_is_selected(spot.text, spot.token)) range.first = spot.token;
  for (uint32_t at = range.first; at < range.end; at++) {
    if (text_kind(spot.text, at) != TOKEN_WORD) continue;
    const char *name = text_word(spot.text, at);
    Variable vector = variable_find(spot, name);
    if (!variable_exists(vector) || (vector.is_parameter && at < spot.routine->body->first))
      vector = variable_find_shared(proposal->project, spot, "", name);
    Wipe wipe = vector.record || is_plain_local(vector) ? vector_wipe(proposal->project, vector) : (Wipe){0};
    if (!wipe.pointer) continue;
    if (vector.record || stays_in_scope(proposal->project, vector, true)) propose_for(proposal, vector, wipe);
    proposal_decline(proposal, "the vector outlives the function that fills it");
    return;
  }
}

// The smart pointer that an allocation's statement declares, or the first that is made from its pointer.
static Variable find_smart_pointer(Project *project, const Allocation *allocation) {
  Spot spot = allocation->spot;
  const char *element = NULL;
  for (const Statement *statement = spot.statement; statement;
       statement = statement_following(statement, spot.routine->body)) {
    Variable variable = variable_declared_by(spot, statement);
    if (!variable_exists(variable) || !is_plain_local(variable)) continue;
    const char *value = variable_initial_value(variable);
    bool is_made_here = statement == spot.statement;
    if (!is_made_here && !(value && expression_mentions(spot.text->arena, value,
                                                        expression_root(spot.text->arena, allocation->pointer))))
      continue;
    if (is_instance(project, spot.text, variable.specifiers, SMART_POINTERS, &element) ||
        (variable_type_has(variable, "auto") &&
         (is_made_here || text_has(spot.text, variable.declarator, SMART_POINTERS))))
      return variable;
  }
  return NO_VARIABLE;
}

void holder_propose(Proposal *proposal) {
  const Remnant *remnant = proposal->remnant;
  const Allocation *trail = allocation_trail(proposal), *innermost = &trail[remnant->obtained.count - 1];
  if (!innermost->api && innermost->spot.routine) propose_vector(proposal, innermost->spot);
  const Allocation *own = allocation_in_call(proposal, trail, remnant->common_depth);
  if (!own || !own->api || !own->pointer) return;
  Variable holder = find_smart_pointer(proposal->project, own);
  if (!variable_exists(holder)) return;
  const char *pointer = arena_printf(proposal->arena, "%s.get()", text_word(holder.text, holder.name));
  const char *size = size_from_allocation(own, spot_at_end(own->spot, holder.statement->parent), pointer);
  if (size && stays_in_scope(proposal->project, holder, false))
    propose_for(proposal, holder,
                (Wipe){pointer, size, remnant->family, wipe_is_driver_call(own->api),
                       .must_finish = remnant->family == FAMILY_ORDERED, .may_be_null = true});
}
