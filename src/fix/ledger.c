// Lines move when a file is revised, so everything that a check reports is first taken back to the files on disk, and
// known by its places there.
#include "fix/ledger.h"

#include "rules/catalog.h"

#include <string.h>

void ledger_init(Ledger *ledger, const Tree *tree) {
  *ledger = (Ledger){project_new(tree),
                     revision_new(),
                     g_ptr_array_new(),
                     g_ptr_array_new(),
                     g_hash_table_new(g_str_hash, g_str_equal),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  revision_finish(ledger->revision);
}

void ledger_clear(Ledger *ledger) {
  for (guint i = 0; i < ledger->goals->len; i++) proposal_clear(&((Goal *)ledger->goals->pdata[i])->proposal);
  g_ptr_array_unref(ledger->cases);
  g_ptr_array_unref(ledger->goals);
  g_hash_table_unref(ledger->by_key);
  g_hash_table_unref(ledger->troubles);
  revision_free(ledger->revision);
  project_free(ledger->project);
}

static const char *keep(const Ledger *ledger, const char *text) {
  return text ? arena_printf(project_arena(ledger->project), "%s", text) : NULL;
}

// The result's path outlives the check.
static Span origin_of(const Ledger *ledger, Span span) {
  const Text *text = project_text(ledger->project, span.path);
  span = revision_origin(ledger->revision, span, NULL);
  span.path = text ? text->path : keep(ledger, span.path);
  return span;
}

static Places origin_of_places(const Ledger *ledger, Places places) {
  Span *spans = ARENA_NEW(project_arena(ledger->project), Span, places.count);
  for (uint32_t i = 0; i < places.count; i++) spans[i] = origin_of(ledger, places.spans[i]);
  return (Places){places.count, spans};
}

static Trail origin_of_trail(const Ledger *ledger, Trail trail) {
  Arena *arena = project_arena(ledger->project);
  Frame *frames = arena_copy(arena, trail.frames, trail.count * sizeof(Frame));
  for (Frame *frame = frames; frame < frames + trail.count; frame++) {
    frame->uses = origin_of_places(ledger, frame->uses);
    frame->barriers = origin_of_places(ledger, frame->barriers);
    frame->span = origin_of(ledger, frame->span);
    frame->callee = origin_of(ledger, frame->callee);
  }
  return (Trail){trail.count, frames};
}

static Remnant *origin_of_remnant(const Ledger *ledger, const Remnant *remnant) {
  Remnant *origin = remnant_copy(project_arena(ledger->project), remnant);
  origin->stale.narrowings = origin_of_places(ledger, remnant->stale.narrowings);
  origin->declaration = origin_of(ledger, remnant->declaration);
  origin->obtained = origin_of_trail(ledger, remnant->obtained);
  origin->written = origin_of_trail(ledger, remnant->written);
  origin->ended = origin_of_trail(ledger, remnant->ended);
  return origin;
}

static void append_span(GString *key, Span span) {
  g_string_append_printf(key, "%s:%08u:%04u;", span.path ? span.path : "", span.line, span.column);
}

static void append_trail(GString *key, Trail trail, uint32_t first, uint32_t least_depth) {
  for (uint32_t i = first; i < trail.count; i++)
    if (trail.frames[i].depth >= least_depth || i + 1 == trail.count) append_span(key, trail.frames[i].span);
  g_string_append_c(key, '|');
}

// A remnant of one check, as it is known across checks.
typedef struct {
  const Remnant *remnant;
  const Finding *finding;
  const char *case_key, *goal_key;
  const char *whole_key; // Orders the remnants of one goal.
} Sighting;

static Sighting sight(const Ledger *ledger, const Remnant *remnant, const Finding *finding) {
  g_autoptr(GString) key = g_string_new(NULL);
  Sighting sighting = {remnant, finding};
  if (remnant->name) {
    append_span(key, (Span){remnant->declaration.path, remnant->declaration.line});
    g_string_append(key, remnant->name);
  }
  Trail obtained = remnant->obtained;
  if (remnant->rule == RULE_STALE_BUFFER) {
    g_string_append(key, "stale");
    obtained.count = MIN(obtained.count, remnant->owner + 1);
  }
  append_trail(key, obtained, remnant->owner, 0);
  sighting.case_key = keep(ledger, key->str);
  g_string_append_printf(key, "%d", remnant->kind);
  if (remnant->kind == REMNANT_SYMBOL || remnant->family == FAMILY_ARRAY)
    append_trail(key, remnant->written, 0, UINT32_MAX);
  if (remnant->kind != REMNANT_LOCAL && remnant->kind != REMNANT_UNWRITTEN &&
      !(remnant->kind == REMNANT_SYMBOL && remnant->is_library))
    append_trail(key, remnant->ended, 0, remnant->name ? UINT32_MAX : remnant->common_depth);
  sighting.goal_key = keep(ledger, key->str);
  append_trail(key, remnant->obtained, 0, 0);
  append_trail(key, remnant->written, 0, 0);
  append_trail(key, remnant->ended, 0, 0);
  sighting.whole_key = keep(ledger, key->str);
  return sighting;
}

static int compare_sightings(const void *a, const void *b) {
  return strcmp(((const Sighting *)a)->whole_key, ((const Sighting *)b)->whole_key);
}

static void note_sighting(Ledger *ledger, const Sighting *sighting) {
  Arena *arena = project_arena(ledger->project);
  const Finding *finding = sighting->finding;
  Case *owner = g_hash_table_lookup(ledger->by_key, sighting->case_key);
  if (!owner) {
    owner = ARENA_NEW(arena, Case, 1);
    *owner = (Case){finding->rule, origin_of(ledger, finding->span), keep(ledger, finding->message),
                    ledger->checks ? NULL : keep(ledger, finding->fault)};
    g_hash_table_insert(ledger->by_key, (void *)sighting->case_key, owner);
    g_ptr_array_add(ledger->cases, owner);
  }
  Goal *goal = g_hash_table_lookup(ledger->by_key, sighting->goal_key);
  if (!goal) {
    goal = ARENA_NEW(arena, Goal, 1);
    *goal = (Goal){owner, {ledger->project, arena, sighting->remnant}};
    proposal_make(&goal->proposal);
    g_hash_table_insert(ledger->by_key, (void *)sighting->goal_key, goal);
    g_ptr_array_add(ledger->goals, goal);
  }
  owner->is_present = owner->is_wanted = goal->is_present = true;
}

static void add_trouble(const Ledger *ledger, Troubles *troubles, const char *reason, const Span *spans,
                        uint32_t count) {
  Arena *arena = project_arena(ledger->project);
  VECTOR_PUSH(*troubles, (Trouble){keep(ledger, reason), count, arena_copy(arena, spans, count * sizeof(Span))});
}

static bool is_inserted(const Ledger *ledger, Span span) {
  const Change *change = NULL;
  revision_origin(ledger->revision, span, &change);
  return change != NULL;
}

static bool applies(const Ledger *ledger, const Objection *objection) {
  const Change *change = NULL;
  revision_origin(ledger->revision, objection->span, &change);
  if (!change) return false;
  bool is_clear = change->order == ORDER_FRESH || change->order == ORDER_CLEAR;
  return objection->target != (is_clear ? AGAINST_WIPES : AGAINST_CLEARS);
}

static guint finding_hash(const void *finding) { return g_str_hash(((const Finding *)finding)->fault); }

static gboolean finding_equal(const void *left, const void *right) {
  const Finding *a = left, *b = right;
  return a->rule == b->rule && g_str_equal(a->fault, b->fault);
}

// Remnants whose finding was suppressed or not selected are not ours. Marks the findings that have remnants.
static void read_remnants(Ledger *ledger, const ReportContents *report, const Evidence *evidence, bool *has_remnant,
                          Troubles *troubles) {
  g_autoptr(GHashTable) findings = g_hash_table_new(finding_hash, finding_equal);
  for (uint32_t i = 0; i < report->finding_count; i++)
    if (report->findings[i].fault) g_hash_table_add(findings, (void *)&report->findings[i]);
  g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(Sighting));
  const GPtrArray *remnants = evidence_remnants(evidence);
  for (guint i = 0; i < remnants->len; i++) {
    const Remnant *remnant = remnants->pdata[i];
    const Finding *finding = g_hash_table_lookup(findings, &(Finding){remnant->rule, .fault = remnant->fault});
    if (!finding) continue;
    has_remnant[finding - report->findings] = true;
    if (remnant->kind == REMNANT_LOCAL && remnant->declaration.column && is_inserted(ledger, remnant->declaration)) {
      add_trouble(ledger, troubles, "the wipe would leave a copy of the secret", &remnant->declaration, 1);
      continue;
    }
    Sighting sighting = sight(ledger, origin_of_remnant(ledger, remnant), finding);
    g_array_append_val(sightings, sighting);
  }
  g_array_sort(sightings, compare_sightings);
  for (guint i = 0; i < sightings->len; i++) note_sighting(ledger, &g_array_index(sightings, Sighting, i));
}

// Whether the first check had something of this kind on the line. In the first check, it is noted.
static bool was_there(Ledger *ledger, const char *kind, Span span) {
  span = revision_origin(ledger->revision, span, NULL);
  g_autofree char *key = g_strdup_printf("%s %s:%u", kind, span.path ? span.path : "", span.line);
  if (!ledger->checks) g_hash_table_add(ledger->troubles, g_strdup(key));
  return g_hash_table_contains(ledger->troubles, key);
}

// A finding may stand for several paths, and show another of them once one is mended; so its beginning counts too.
static void read_finding(Ledger *ledger, const Finding *finding, Troubles *troubles) {
  const char *rule = catalog_rule(finding->rule)->id;
  g_autofree Span *spans = g_new(Span, finding->step_count + 1);
  spans[0] = finding->span;
  for (uint32_t i = 0; i < finding->step_count; i++) spans[i + 1] = finding->steps[i].span;
  bool is_old = was_there(ledger, rule, finding->span) && !is_inserted(ledger, finding->span);
  if (finding->rule == RULE_UNRELEASED_BUFFER && finding->step_count) is_old |= was_there(ledger, rule, spans[1]);
  g_autofree char *reason = g_strdup_printf("with the wipe, %s", finding->message);
  if (!is_old) add_trouble(ledger, troubles, reason, spans, finding->step_count + 1);
}

static int compare_objections(const void *left, const void *right) {
  return strcmp((*(const Objection *const *)left)->reason, (*(const Objection *const *)right)->reason);
}

Troubles ledger_read(Ledger *ledger, const ReportContents *report, const Evidence *evidence) {
  Troubles troubles = {0};
  for (guint i = 0; i < ledger->cases->len; i++) ((Case *)ledger->cases->pdata[i])->is_present = false;
  for (guint i = 0; i < ledger->goals->len; i++) ((Goal *)ledger->goals->pdata[i])->is_present = false;
  g_autoptr(GPtrArray) objections = g_ptr_array_new();
  g_ptr_array_extend(objections, (GPtrArray *)evidence_objections(evidence), NULL, NULL);
  g_ptr_array_sort(objections, compare_objections);
  for (guint i = 0; i < objections->len; i++) {
    const Objection *objection = objections->pdata[i];
    if (applies(ledger, objection)) add_trouble(ledger, &troubles, objection->reason, &objection->span, 1);
  }
  g_autofree bool *has_remnant = g_new0(bool, report->finding_count + 1);
  read_remnants(ledger, report, evidence, has_remnant, &troubles);
  for (uint32_t i = 0; i < report->finding_count; i++)
    if (!has_remnant[i] && report->findings[i].level != LEVEL_NOTE)
      read_finding(ledger, &report->findings[i], &troubles);
  for (const Gap *gap = report->gaps; gap < report->gaps + report->gap_count; gap++) {
    g_autofree char *kind = g_strdup_printf("gap %d", gap->scope);
    g_autofree char *reason = g_strdup_printf("the code with the wipe could not be checked: %s", gap->cause);
    if (!was_there(ledger, kind, gap->span) || (gap->span.column && is_inserted(ledger, gap->span)))
      add_trouble(ledger, &troubles, reason, &gap->span, 1);
  }
  ledger->checks++;
  return troubles;
}
