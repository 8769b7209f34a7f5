// Reads one row of a library model. A table gives the form of each effect's value.
#include "model/library_reader.h"

#include <stddef.h>
#include <string.h>

typedef enum {
  FORM_PLACE,      // PLACE
  FORM_TEXT,       // TEXT
  FORM_LINKS,      // {PLACE: PLACE}
  FORM_TYPES,      // {PLACE: TYPE}
  FORM_CATEGORIES, // {CATEGORY: PLACE}
  FORM_FOLDS,      // {OPERATOR: PLACE}
  FORM_PARTS,      // {PART: PLACE}, all for one action
} Form;

static const struct {
  const char *key;
  Form form;
  const char *const parts[9];
} EFFECTS[] = {
    [ACTION_COPY] = {"copy", FORM_LINKS},
    [ACTION_FLOW] = {"flow", FORM_LINKS},
    [ACTION_SPREAD] = {"spread", FORM_LINKS},
    [ACTION_TYPE] = {"type", FORM_TYPES},
    [ACTION_SOURCE] = {"source", FORM_CATEGORIES},
    [ACTION_SINK] = {"sink", FORM_CATEGORIES},
    [ACTION_CHECK] = {"check", FORM_CATEGORIES},
    [ACTION_REFUSE] = {"refuse", FORM_CATEGORIES},
    [ACTION_TEXT] = {"text", FORM_FOLDS},
    [ACTION_CONSTANT] = {"constant", FORM_TEXT},
    [ACTION_DECODES] = {"decodes", FORM_PLACE},
    [ACTION_ENVIRONMENT] = {"environment", FORM_PLACE},
    [ACTION_VARIABLE] = {"variable", FORM_PLACE},
    [ACTION_IMPORT] = {"import", FORM_PLACE},
    [ACTION_INVOKE] = {"invoke", FORM_PARTS, {"function", "receiver", "arguments", "spread"}},
    [ACTION_START] = {"start", FORM_PARTS, {"words", "input", "output"}},
    [ACTION_EVALUATE] = {"evaluate", FORM_PARTS, {"shell", "javascript", "python", "input", "output"}},
    [ACTION_LOAD] = {"load", FORM_PARTS, {"shell", "javascript", "typescript", "python", "script", "input", "output"}},
};

// Any other part is the action's main place.
static const struct {
  const char *key;
  size_t offset;
} PARTS[] = {{"receiver", offsetof(Action, receiver)},
             {"arguments", offsetof(Action, arguments)},
             {"spread", offsetof(Action, spread)},
             {"input", offsetof(Action, input)},
             {"output", offsetof(Action, output)}};

static const char *const TRIGGERS[] = {"call", "value", "assign", "declared", "parameter", NULL};
static const char *const FOLDS[] = {"same",   "words",   "lower",  "reverse", "concat", "path",  "join",
                                    "format", "replace", "folder", "base64",  "hex",    "codes", NULL};

typedef struct {
  LibraryRow *row;
  yaml_node_t *node;
  Action **last;
  ActionKind kind; // Of the effect that is being read.
  Action *action;  // That its parts go into.
  bool has_name;
} RowState;

static bool parse_place(ModelReader *reader, yaml_node_t *node, const char *text, Place **place) {
  *place = text ? place_parse(reader->arena, text) : NULL;
  return *place || (text && document_fail(reader->error, node, "this is no place:", text));
}

static bool read_places(ModelReader *reader, yaml_node_t *node, const Place **places) {
  Place *first = NULL, **link = &first;
  YAML_EACH (item, reader, node) {
    if (!parse_place(reader, item, model_read_text(reader, item), link)) return false;
    while (*link) link = &(*link)->next;
  }
  *places = first;
  return first || document_fail(reader->error, node, "expected a place, not", "[]");
}

static Action *add_action(ModelReader *reader, RowState *state) {
  Action *action = *state->last = ARENA_NEW(reader->arena, Action, 1);
  action->kind = state->kind;
  state->last = &action->next;
  return action;
}

static bool read_part(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, void *context) {
  RowState *state = context;
  int part = model_read_choice(reader, key, EFFECTS[state->kind].parts, "key");
  if (part < 0) return false;
  const char *name = EFFECTS[state->kind].parts[part];
  for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++)
    if (g_str_equal(PARTS[i].key, name))
      return read_places(reader, value, (const Place **)((char *)state->action + PARTS[i].offset));
  state->action->text = name;
  return read_places(reader, value, &state->action->place);
}

static bool read_entry_action(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, void *context) {
  RowState *state = context;
  Action *action = add_action(reader, state);
  switch (EFFECTS[state->kind].form) {
  case FORM_LINKS: return read_places(reader, key, &action->place) && read_places(reader, value, &action->target);
  case FORM_TYPES:
    if (!model_read_text(reader, value)) return false;
    if (!g_str_equal(document_text(value), "list"))
      action->type = model_make_api(reader, reader->dialect->globals, document_text(value));
    return read_places(reader, key, &action->place);
  case FORM_CATEGORIES:
    if (!model_read_categories(reader, key, &action->categories)) return false;
    if (state->kind == ACTION_SOURCE || state->kind == ACTION_SINK) reader->made |= action->categories;
    if (action->categories == CATEGORIES_ALL && (state->kind == ACTION_SOURCE || state->kind == ACTION_SINK))
      return document_fail(reader->error, key, "a source or sink needs one category, not", "all");
    return read_places(reader, value, &action->place);
  default: {
    int fold = model_read_choice(reader, key, FOLDS, "operator");
    action->fold = fold;
    return fold >= 0 && read_places(reader, value, &action->place);
  }
  }
}

static bool read_effect(ModelReader *reader, RowState *state, yaml_node_t *value) {
  switch (EFFECTS[state->kind].form) {
  case FORM_PLACE: return read_places(reader, value, &add_action(reader, state)->place);
  case FORM_TEXT:
    if (!model_read_text(reader, value)) return false;
    add_action(reader, state)->text = arena_printf(reader->arena, "%s", document_text(value));
    return true;
  case FORM_PARTS:
    state->action = add_action(reader, state);
    return model_read_entries(reader, value, read_part, state) &&
           (state->action->place ||
            document_fail(reader->error, value, "this effect has no", EFFECTS[state->kind].parts[0]));
  default: return model_read_entries(reader, value, read_entry_action, state);
  }
}

static bool read_conditions(ModelReader *reader, LibraryRow *row, yaml_node_t *node, bool must_hold) {
  YAML_EACH (item, reader, node) {
    if (!model_read_text(reader, item)) return false;
    char *text = arena_printf(reader->arena, "%s", document_text(item)), *pattern = strchr(text + (*text == '='), '=');
    if (pattern) *pattern++ = '\0';
    Place *place = NULL;
    if (!parse_place(reader, item, text, &place)) return false;
    row->conditions =
        arena_copy(reader->arena, &(Condition){place, pattern, must_hold, row->conditions}, sizeof(Condition));
  }
  return true;
}

static void attach_row(ModelReader *reader, const LibraryRow *row, Trigger trigger, const char *name) {
  const Dialect *dialect = reader->dialect;
  Api *root = trigger == TRIGGER_PARAMETER ? dialect->parameters
              : name[0] == '.'             ? dialect->anywhere
                                           : dialect->globals;
  RowList **link = &model_make_api(reader, root, name)->rows[trigger];
  while (*link && (*link)->row != row) link = &(*link)->next;
  if (!*link) *link = arena_copy(reader->arena, &(RowList){row}, sizeof(RowList));
}

static bool read_names(ModelReader *reader, RowState *state, Trigger trigger, yaml_node_t *names) {
  yaml_node_t *prefixes = document_get(reader->document, state->node, "in");
  state->has_name = true;
  YAML_EACH (name, reader, names) {
    if (!model_read_text(reader, name)) return false;
    if (!prefixes) attach_row(reader, state->row, trigger, document_text(name));
    YAML_EACH (prefix, reader, prefixes) {
      const char *start = model_read_text(reader, prefix);
      if (!start) return false;
      g_autofree char *whole = g_strconcat(start,
                                           !*start               ? ""
                                           : strstr(start, "::") ? "::"
                                                                 : ".",
                                           document_text(name), NULL);
      attach_row(reader, state->row, trigger, whole);
    }
  }
  return true;
}

static bool read_flag(ModelReader *reader, yaml_node_t *node, bool *flag) {
  int choice = model_read_choice(reader, node, (const char *[]){"false", "true", NULL}, "value");
  *flag = choice == 1;
  return choice >= 0;
}

static bool read_row_entry(ModelReader *reader, yaml_node_t *key, yaml_node_t *value, void *context) {
  RowState *state = context;
  LibraryRow *row = state->row;
  const char *name = document_text(key);
  for (Trigger trigger = 0; trigger < TRIGGER_COUNT; trigger++)
    if (g_str_equal(name, TRIGGERS[trigger])) return read_names(reader, state, trigger, value);
  for (state->kind = 0; state->kind < G_N_ELEMENTS(EFFECTS); state->kind++)
    if (g_str_equal(name, EFFECTS[state->kind].key)) return read_effect(reader, state, value);
  if (g_str_equal(name, "address")) return read_places(reader, value, &row->address);
  if (g_str_equal(name, "against")) return read_places(reader, value, &row->against);
  if (g_str_equal(name, "sanitizer")) return model_read_categories(reader, value, &row->sanitizes);
  if (g_str_equal(name, "later")) return read_flag(reader, value, &row->is_later);
  if (g_str_equal(name, "resolves")) return read_flag(reader, value, &row->resolves);
  if (g_str_equal(name, "digest")) return read_flag(reader, value, &row->is_digest);
  if (g_str_equal(name, "syntax")) return read_flag(reader, value, &row->is_syntax);
  if (g_str_equal(name, "if") || g_str_equal(name, "unless"))
    return read_conditions(reader, row, value, name[0] == 'i');
  return g_str_equal(name, "in") || document_fail(reader->error, key, "a row has no key", name);
}

bool model_read_row(ModelReader *reader, yaml_node_t *node) {
  LibraryRow *row = ARENA_NEW(reader->arena, LibraryRow, 1);
  row->is_users = reader->is_users;
  RowState state = {row, node, &row->actions};
  return model_read_entries(reader, node, read_row_entry, &state) &&
         (state.has_name ||
          document_fail(reader->error, node, "the row names nothing; it needs a key such as", "call"));
}
