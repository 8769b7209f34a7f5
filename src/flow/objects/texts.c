// A bounded search backwards from the cell, along copies and through the operators that fold. Nothing is remembered,
// since the cells go on changing while the package is solved.
#include "flow/objects/texts.h"

#include "flow/objects/fold.h"
#include "flow/objects/heap.h"

#include <stdlib.h>

#define HOLE_WORD "seephole"
enum { LIST_DEPTH = 4 };

typedef struct {
  Solver *solver;
  uint32_t effort, most_texts;
  bool needs_whole; // A text with a hole in it is of no more use than a hole.
  bool is_cut;      // Its effort is spent, and a hole says so.
  uint32_t offered; // Texts so far, repeats included.
} Search;

static void add_text(Search *search, Texts *texts, const char *text) {
  search->offered++;
  if (texts->count >= search->most_texts) {
    search->solver->dropped++;
    return;
  }
  for (uint32_t i = 0; i < texts->count; i++)
    if (texts->items[i] == text || (*texts->items[i] == *text && !strcmp(texts->items[i], text))) return;
  texts->items[texts->count++] = text;
}

static const char *hole_for(Solver *solver, CellId cell) {
  char text[16], *start = text + sizeof text;
  *--start = '\0';
  *--start = TEXT_HOLE_CLOSE;
  do *--start = (char)('0' + cell % 10);
  while (cell /= 10);
  *--start = TEXT_HOLE_OPEN;
  return arena_copy(solver->scratch, start, (size_t)(text + sizeof text - start));
}

CellId texts_hole_cell(const Solver *solver, const char *text) {
  uint64_t cell = g_ascii_strtoull(text + 1, NULL, 10);
  return cell < solver->cells.count ? (CellId)cell : 0;
}

static int compare_stores(const void *left, const void *right, void *solver) {
  const Edge *a = edge_at(solver, *(const EdgeId *)left), *b = edge_at(solver, *(const EdgeId *)right);
  const Cell *first = cell_at(solver, a->origin), *second = cell_at(solver, b->origin);
  if (first->instance != second->instance) return first->instance < second->instance ? -1 : 1;
  return first->index != second->index ? (first->index < second->index ? -1 : 1)
                                       : (a->from > b->from) - (a->from < b->from);
}

// Appends the values that were stored in a field, in the order of the source.
static void find_stores(Solver *solver, CellId field, Ids *values, uint32_t most) {
  uint32_t first = values->count;
  EDGES_IN (edge, solver, field) {
    if (!most--) break;
    if (edge_at(solver, edge)->origin) VECTOR_PUSH(*values, edge);
  }
  if (values->count > first + 1)
    qsort_r(values->items + first, values->count - first, sizeof(EdgeId), compare_stores, solver);
  for (uint32_t i = first; i < values->count; i++) values->items[i] = edge_at(solver, values->items[i])->from;
}

CellId texts_original(const Solver *solver, CellId cell) {
  for (unsigned i = 0; i < LIMIT_KEY_SEARCH; i++) {
    const Edge *edge = edge_at(solver, cell_at(solver, cell)->first_in);
    if (!edge->from || edge->next_in || edge->kind != LINK_COPY) break;
    cell = edge->from;
  }
  return cell;
}

// The list of which a cell is every element, or 0.
static CellId list_behind(const Solver *solver, CellId cell) {
  const IrInstruction *made = cell_instruction(solver, cell);
  if (made ? made->opcode != IR_GET || made->operand_count > 1 : cell_key(solver, cell) != KEY_ALL) return 0;
  EDGES_IN (edge, solver, cell)
    if (edge_at(solver, edge)->kind == LINK_PART && cell_find(solver, edge_at(solver, edge)->from, OBJECT_LIST))
      return edge_at(solver, edge)->from;
  return 0;
}

static bool joins_lists(const Solver *solver, CellId cell, unsigned depth) {
  if (cell_at(solver, cell)->role != ROLE_FOLD || cell_at(solver, cell)->fold != FOLD_CONCAT) return false;
  EDGES_IN (edge, solver, cell)
    if (cell_at(solver, edge_at(solver, edge)->from)->role == ROLE_CONSTANT) return false;
  EDGES_IN (edge, solver, cell) {
    CellId part = texts_original(solver, edge_at(solver, edge)->from);
    if (cell_find(solver, part, OBJECT_LIST) ||
        (depth < LIST_DEPTH && !edge_at(solver, edge)->next_in && joins_lists(solver, part, depth + 1)))
      return true;
  }
  return false;
}

static void find_elements(Solver *solver, ObjectId list, Ids *elements, uint32_t most) {
  for (uint32_t position = 0, missing = 0; missing < 2 && position < LIMIT_COMMAND_WORDS; position++) {
    uint32_t count = elements->count;
    find_stores(solver, heap_known_field(solver, list, solver_position(solver, position)), elements, LIMIT_NAMES);
    missing = elements->count > count ? 0 : missing + 1;
    elements->count = MIN(elements->count, count + 1);
  }
  find_stores(solver, object_at(solver, list)->any, elements, most);
  for (uint32_t parent = object_at(solver, list)->first_parent; parent; parent = solver->parents.items[parent].next)
    VECTOR_PUSH(*elements, object_at(solver, solver->parents.items[parent].object)->origin);
}

static void open_list(Search *search, CellId cell, Ids *elements, unsigned depth) {
  Solver *solver = search->solver;
  search->effort -= search->effort > 0 && depth;
  CellId original = texts_original(solver, cell), behind = depth ? list_behind(solver, original) : 0;
  ObjectId list = cell_find(solver, behind ? behind : cell, OBJECT_LIST);
  Ids parts = {0};
  bool may_open = depth < LIST_DEPTH && search->effort;
  if (may_open && joins_lists(solver, original, 0))
    cell_operands(solver, original, &parts);
  else if (may_open && list && cell_at(solver, cell)->count < LIMIT_CELL_OBJECTS)
    find_elements(solver, list, &parts, search->effort);
  else
    list = 0;
  for (uint32_t i = 0; i < parts.count && elements->count < LIMIT_TEXT_SEARCH; i++)
    open_list(search, parts.items[i], elements, depth + 1);
  if (!parts.count && (!list || cell_at(solver, object_at(solver, list)->origin)->first_in))
    VECTOR_PUSH(*elements, cell);
  VECTOR_FREE(parts);
}

void texts_open_list(Solver *solver, CellId cell, Ids *elements) {
  open_list(&(Search){solver, LIMIT_TEXT_SEARCH}, cell, elements, 0);
}

static void collect(Search *search, CellId cell, Texts *texts);

static Texts evaluate(Search *search, CellId cell) {
  Texts texts = {0};
  collect(search, cell, &texts);
  if (!texts.count) add_text(search, &texts, hole_for(search->solver, cell));
  return texts;
}

// Folds each way of choosing one text for each operand, as many as there is room for.
static void fold_choices(Search *search, Fold fold, const Texts *operands, uint32_t count, CellId cell, Texts *texts) {
  Solver *solver = search->solver;
  g_autofree const char **parts = g_new(const char *, count + 1);
  g_autoptr(GString) folded = g_string_new(NULL);
  for (uint32_t choice = 0; choice < search->most_texts; choice++) {
    uint32_t left = choice;
    size_t size = 0;
    for (uint32_t i = 0; i < count; left /= operands[i++].count)
      size += strlen(parts[i] = operands[i].items[left % operands[i].count]);
    if (left) break;
    solver->steps += size / 64;
    bool is_known = size < LIMIT_TEXT_BYTES && fold_texts(fold, parts, count, g_string_truncate(folded, 0)) &&
                    folded->len < LIMIT_TEXT_BYTES;
    add_text(search, texts,
             is_known ? arena_copy(solver->scratch, folded->str, folded->len + 1) : hole_for(solver, cell));
    texts->is_decoded |= is_known && (fold >= FOLD_BASE64 || fold == FOLD_REVERSE);
  }
}

static void collect_fold(Search *search, CellId cell, Texts *texts) {
  Solver *solver = search->solver;
  Fold fold = cell_at(solver, cell)->fold;
  Ids given = {0}, opened = {0};
  cell_operands(solver, cell, &given);
  VECTOR_EACH (operand, given) open_list(search, *operand, &opened, 0);
  VECTOR(Texts) operands = {0};
  VECTOR_EACH (operand, opened) {
    Texts choices = evaluate(search, *operand);
    texts->is_decoded |= choices.is_decoded;
    VECTOR_PUSH(operands, choices);
    if (!search->needs_whole || choices.count > 1 || !text_has_hole(choices.items[0])) continue;
    add_text(search, texts, choices.items[0]);
    given.count = operands.count = 0;
    break;
  }
  if (fold == FOLD_JOIN && given.count == 1) VECTOR_PUSH(operands, (Texts){1, .items = {","}});
  if (operands.count) fold_choices(search, fold, operands.items, operands.count, cell, texts);
  VECTOR_FREE(operands);
  VECTOR_FREE(opened);
  VECTOR_FREE(given);
}

// Two reads of one field of one unknown value are the same unknown value.
static CellId unknown_field(Search *search, CellId cell, CellId base) {
  Solver *solver = search->solver;
  KeyId key = cell_key(solver, cell);
  if (key <= KEY_ALL) return cell;
  Texts texts = cell_at(solver, base)->count ? (Texts){0} : evaluate(search, base);
  CellId holder = texts.count == 1 && text_is_hole(texts.items[0])
                      ? texts_hole_cell(solver, texts.items[0])
                      : object_at(solver, cell_object(solver, base, 0))->origin;
  if (!holder) return cell;
  if (!map_get(&solver->unknowns, holder, key)) map_put(&solver->unknowns, holder, key, cell);
  return map_get(&solver->unknowns, holder, key);
}

static void collect_copies(Search *search, CellId cell, Texts *texts) {
  Solver *solver = search->solver;
  uint32_t before = search->offered;
  CellId base = 0;
  bool has_copy = false, is_derived = false;
  EDGES_IN (edge, solver, cell) {
    Edge at = *edge_at(solver, edge);
    if (at.kind == LINK_PART) base = at.from;
    has_copy |= at.kind == LINK_COPY;
    is_derived |= at.kind != LINK_COPY && at.kind != LINK_PART;
    if (at.kind == LINK_COPY) collect(search, at.from, texts);
    // The last place is for the hole that says that there are more.
    if (texts->count + 1 >= search->most_texts && at.next_in) search->effort = 0;
    if (!search->effort) break;
  }
  bool is_empty = search->offered == before,
       is_unknown = cell_at(solver, cell)->flags & CELL_OPEN || (!search->effort && !search->is_cut);
  search->is_cut |= !search->effort;
  if (is_empty) is_unknown |= is_derived || base || (!has_copy && cell_at(solver, cell)->role != ROLE_FIELD);
  if (is_unknown)
    add_text(search, texts,
             hole_for(solver, base && is_empty && !search->needs_whole ? unknown_field(search, cell, base) : cell));
}

// A text that is built in place, as by a string builder or by pushing onto a path, is what it began as and what was
// added.
static void append_stores(Search *search, CellId cell, Texts *own) {
  Solver *solver = search->solver;
  ObjectId object = cell_object(solver, cell, 0);
  const Object *at = object_at(solver, object);
  bool has_text = own->count && !text_is_hole(own->items[0]);
  if (at->origin != cell || at->kind != OBJECT_RECORD || (at->api && has_text)) return;
  CellId input = heap_known_field(solver, object, KEY_INPUT);
  Ids stores = {0};
  find_stores(solver, input ? input : has_text ? at->any : 0, &stores, LIMIT_NAMES);
  VECTOR(Texts) parts = {0};
  if (has_text || (own->count && cell_at(solver, cell)->first_in)) VECTOR_PUSH(parts, *own);
  VECTOR_EACH (store, stores) {
    CellId value = *store;
    for (const Edge *edge = NULL; cell_at(solver, value)->role == ROLE_TEMPORARY &&
                                  (edge = edge_at(solver, cell_at(solver, value)->first_in))->from && !edge->next_in &&
                                  edge->origin == edge_at(solver, cell_at(solver, *store)->first_in)->origin &&
                                  edge->kind != LINK_PART;)
      value = edge->from;
    VECTOR_PUSH(parts, evaluate(search, value));
  }
  if (stores.count) {
    own->count = 0;
    fold_choices(search, input ? FOLD_CONCAT : FOLD_PATH, parts.items, parts.count, cell, own);
  }
  VECTOR_FREE(parts);
  VECTOR_FREE(stores);
}

static void collect(Search *search, CellId cell, Texts *texts) {
  Solver *solver = search->solver;
  Cell *at = cell_at(solver, cell);
  if (at->role == ROLE_CONSTANT) {
    add_text(search, texts, key_text(solver, at->text));
    return;
  }
  if (at->flags & CELL_VISITED || !search->effort) return;
  search->effort--;
  solver->steps++;
  at->flags |= CELL_VISITED;
  Texts own;
  bool may_be_built = object_at(solver, cell_object(solver, cell, 0))->origin == cell;
  own.count = own.is_decoded = 0;
  (at->role == ROLE_FOLD ? collect_fold : collect_copies)(search, cell, may_be_built ? &own : texts);
  if (may_be_built) append_stores(search, cell, &own);
  at->flags &= ~CELL_VISITED;
  for (uint32_t i = 0; i < own.count; i++) add_text(search, texts, own.items[i]);
  texts->is_decoded |= own.is_decoded;
}

Texts texts_of(Solver *solver, CellId cell) {
  return evaluate(&(Search){solver, LIMIT_TEXT_SEARCH, LIMIT_NAMES}, cell);
}

Texts texts_of_many(Solver *solver, CellId cell) {
  return evaluate(&(Search){solver, LIMIT_TEXT_SEARCH, LIMIT_TEXTS}, cell);
}

Texts texts_of_name(Solver *solver, CellId cell) {
  return evaluate(&(Search){solver, LIMIT_KEY_SEARCH, LIMIT_NAMES, true}, cell);
}

bool texts_may_improve(const Solver *solver, const Texts *texts) {
  for (uint32_t i = 0; i < texts->count; i++) {
    CellId hole = texts->items[i][0] == TEXT_HOLE_OPEN ? texts_hole_cell(solver, texts->items[i]) : 0;
    if (cell_at(solver, hole)->flags & CELL_PENDING) return true;
    const IrInstruction *made = cell_instruction(solver, hole);
    const Call *call = made && made->opcode == IR_CALL ? call_at(solver, cell_at(solver, hole)->call) : NULL;
    if (call && call->anywhere && !(call->flags & (CALL_RESOLVED | CALL_DESCRIBED | CALL_DESCRIBED_AS_TYPE)))
      return true;
  }
  return false;
}

char *texts_to_source(const char *text) {
  GString *source = g_string_new(text);
  g_string_replace(source, (char[]){TEXT_HOLE_OPEN, 0}, HOLE_WORD, 0);
  g_string_replace(source, (char[]){TEXT_HOLE_CLOSE, 0}, "_", 0);
  return g_string_free(source, false);
}

const char *texts_from_source(Solver *solver, const char *constant, bool may_have_holes) {
  static const char MARKS[] = {TEXT_HOLE_OPEN, TEXT_HOLE_CLOSE, 0};
  if (!strpbrk(constant, MARKS) && !(may_have_holes && strstr(constant, HOLE_WORD))) return constant;
  char *text = g_strdelimit(arena_printf(solver->arena, "%s", constant), MARKS, '?'), *out = text;
  for (const char *next = text; *next;) {
    size_t digits =
        may_have_holes && g_str_has_prefix(next, HOLE_WORD) ? strspn(next + strlen(HOLE_WORD), "0123456789") : 0;
    if (!digits || next[strlen(HOLE_WORD) + digits] != '_') {
      *out++ = *next++;
      continue;
    }
    *out++ = TEXT_HOLE_OPEN;
    out = (char *)memmove(out, next + strlen(HOLE_WORD), digits) + digits;
    *out++ = TEXT_HOLE_CLOSE;
    next += strlen(HOLE_WORD) + digits + 1;
  }
  *out = '\0';
  return text;
}

void texts_link_holes(Solver *solver, CellId constant) {
  for (const char *hole = key_text(solver, cell_at(solver, constant)->text); (hole = strchr(hole, TEXT_HOLE_OPEN));
       hole++)
    cell_link(solver, LINK_WHOLE, texts_hole_cell(solver, hole), constant, constant);
}

const char *texts_describe(Solver *solver, const char *text) {
  enum { SHOWN_BYTES = 120 };
  g_autoptr(GString) shown = g_string_new(NULL);
  for (; *text && shown->len < SHOWN_BYTES; text++) {
    if (*text != TEXT_HOLE_OPEN) {
      g_string_append_c(shown, *text);
      continue;
    }
    g_string_append(shown, "...");
    while (text[1] && *text != TEXT_HOLE_CLOSE) text++;
  }
  return arena_printf(solver->arena, "%s%s", shown->str, *text ? "..." : "");
}
