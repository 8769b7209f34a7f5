// All goals try their best patch at once, so the usual run is two checks. A patch is dropped for the next one if its
// secret is still there, or if it is to blame for something new: an objection, a finding or a gap. Blame goes to the
// patch whose text the trouble is in; failing that, to those in the same function or file, or to all, of which half
// then sit a check out until one is left. A finding that runs out of patches loses them all.
#include "fix/fixer.h"

#include "base/limits.h"
#include "fix/ledger.h"

#include <string.h>

struct Fixer {
  Ledger ledger;
  GHashTable *rejected; // The signature of a harmful patch to the reason.
};

Fixer *fixer_new(const Tree *tree) {
  Fixer *fixer = g_new(Fixer, 1);
  ledger_init(&fixer->ledger, tree);
  fixer->rejected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return fixer;
}

void fixer_free(Fixer *fixer) {
  g_hash_table_unref(fixer->rejected);
  ledger_clear(&fixer->ledger);
  g_free(fixer);
}

#define EACH_GOAL(goal, fixer)                                                                                         \
  for (Goal **each_ = (Goal **)(fixer)->ledger.goals->pdata,                                                           \
            **end_ = each_ ? each_ + (fixer)->ledger.goals->len : NULL, *goal;                                         \
       each_ != end_ && (goal = *each_); each_++)

// Equal for patches that make the same changes.
static char *signature_of(const Patch *patch) {
  GString *signature = g_string_new(NULL);
  VECTOR_EACH (change, patch->changes)
    g_string_append_printf(signature, "%s:%u:%u:%s\n", change->text->path, change->start, change->end,
                           change->inserted);
  return g_string_free(signature, FALSE);
}

static void pass_over(Goal *goal, const char *reason) {
  if (!goal->rejection) goal->rejection = reason;
  goal->choice++;
  goal->is_proven = false;
}

// The goal's best patch that is not known to fail. With none, its finding is given up.
static const Patch *choose(const Fixer *fixer, Goal *goal) {
  const Proposal *proposal = &goal->proposal;
  const char *obstacle = NULL;
  for (uint32_t i = 0; i < proposal->patches.count; i++) {
    const Patch *patch = proposal->patches.items[i];
    if (!obstacle) obstacle = patch->obstacle;
    if (i < goal->choice) continue;
    g_autofree char *signature = signature_of(patch);
    const char *harm = g_hash_table_lookup(fixer->rejected, signature);
    if (!harm && !patch->obstacle) return patch;
    pass_over(goal, harm);
  }
  goal->owner->obstacle = goal->rejection ? goal->rejection : obstacle ? obstacle : proposal->obstacle;
  return NULL;
}

typedef enum { NEAR_TEXT, NEAR_FUNCTION, NEAR_FILE, NEAR_ANYWHERE } Nearness;

static bool is_near(const Fixer *fixer, const Change *change, Span span, Nearness nearness) {
  if (nearness == NEAR_ANYWHERE) return true;
  if (g_strcmp0(span.path, change->text->path)) return false;
  const Change *inserted = NULL;
  Span origin = revision_origin(fixer->ledger.revision, span, &inserted);
  if (nearness == NEAR_TEXT) return inserted && change_equals(inserted, change);
  const Text *text = change->text;
  uint32_t token = text_token_at(text, text_offset_of(&text->line_starts, origin));
  const Declaration *function =
      token < text->count ? outline_at(&text->outline, text->lexed, text_start(text, token)) : NULL;
  return nearness == NEAR_FILE || (function && function == outline_at(&text->outline, text->lexed, change->start));
}

static bool is_suspect(const Fixer *fixer, const Goal *goal, const Trouble *trouble, Nearness nearness) {
  for (uint32_t i = 0; goal->applied && i < trouble->span_count; i++)
    VECTOR_EACH (change, goal->applied->changes)
      if (is_near(fixer, change, trouble->spans[i], nearness)) return true;
  return false;
}

// The patches that are nearest to a trouble. One that was proven is suspected only by its own text, or as a last
// resort.
static GPtrArray *find_suspects(const Fixer *fixer, const Trouble *trouble, bool *is_certain) {
  GPtrArray *suspects = g_ptr_array_new();
  for (int is_last_resort = 0; is_last_resort < 2; is_last_resort++) {
    for (Nearness nearness = NEAR_TEXT; nearness <= NEAR_ANYWHERE && !suspects->len; nearness++) {
      EACH_GOAL(goal, fixer)
      if ((!goal->is_proven || nearness == NEAR_TEXT || is_last_resort) && is_suspect(fixer, goal, trouble, nearness) &&
          !g_ptr_array_find(suspects, goal->applied, NULL))
        g_ptr_array_add(suspects, (void *)goal->applied);
      *is_certain = nearness == NEAR_TEXT || suspects->len == 1 || is_last_resort;
    }
  }
  return suspects;
}

static bool is_in_a_patch(const Fixer *fixer, const Trouble *trouble) {
  EACH_GOAL(goal, fixer)
  if (is_suspect(fixer, goal, trouble, NEAR_TEXT)) return true;
  return false;
}

// A patch with trouble in its own text may have caused all the rest, so its neighbours are then given another check.
static void blame(Fixer *fixer, const Troubles *troubles) {
  g_autoptr(GPtrArray) doubted = NULL;
  bool has_culprit = false, has_plain_culprit = false;
  VECTOR_EACH (trouble, *troubles) has_plain_culprit |= is_in_a_patch(fixer, trouble);
  VECTOR_EACH (trouble, *troubles) {
    if (has_plain_culprit && !is_in_a_patch(fixer, trouble)) continue;
    bool is_certain = false;
    g_autoptr(GPtrArray) suspects = find_suspects(fixer, trouble, &is_certain);
    for (guint i = 0; is_certain && i < suspects->len; i++) {
      g_autofree char *signature = signature_of(suspects->pdata[i]);
      if (!g_hash_table_contains(fixer->rejected, signature))
        g_hash_table_insert(fixer->rejected, g_steal_pointer(&signature), (void *)trouble->reason);
    }
    has_culprit |= is_certain;
    if (!is_certain && !doubted) doubted = g_steal_pointer(&suspects);
  }
  EACH_GOAL(goal, fixer) {
    guint index = 0;
    if (has_culprit)
      goal->is_parked = false;
    else if (doubted && g_ptr_array_find(doubted, goal->applied, &index) && index >= doubted->len / 2)
      goal->is_parked = true;
  }
}

// A goal that is still there under another's patch tries its own next one, as its present one has the same site.
static void judge(Fixer *fixer) {
  EACH_GOAL(goal, fixer) {
    goal->is_parked = false;
    goal->is_proven = goal->applied != NULL;
    if (goal->applied && goal->is_present)
      pass_over(goal, goal->owner->rule == RULE_STALE_BUFFER ? "stale bytes would still be read"
                                                             : "a wipe there would still leave some of the secret");
    goal->owner->was_present = goal->owner->is_present;
  }
}

static bool is_active(const Goal *goal) { return goal->owner->is_wanted && !goal->owner->obstacle; }

// A finding that only wipes brought to light is wanted again if it is seen again without those that were given up.
static void give_up_exhausted(Fixer *fixer) {
  bool has_given_up = false;
  EACH_GOAL(goal, fixer) {
    if (!is_active(goal)) continue;
    if (!choose(fixer, goal)) has_given_up |= goal->owner->fault != NULL;
    if (fixer->ledger.checks > LIMIT_FIX_CHECKS && !goal->is_proven)
      goal->owner->obstacle = "no wipe was proved right within the limit of checks";
  }
  EACH_GOAL(goal, fixer)
  if (has_given_up && !goal->owner->fault) goal->owner->is_wanted = false;
}

// NULL if a patch collided with another, and its goal has to choose again.
static Revision *assemble(Fixer *fixer) {
  Revision *revision = revision_new();
  g_autoptr(GHashTable) sites = g_hash_table_new(g_str_hash, g_str_equal);
  EACH_GOAL(goal, fixer) {
    const Patch *own = is_active(goal) && !goal->is_parked ? goal->proposal.patches.items[goal->choice] : NULL;
    const Patch *patch = own ? g_hash_table_lookup(sites, own->site) : NULL;
    if (own && !patch && !revision_add(revision, patch = own)) {
      pass_over(goal, "its wipe would overlap that of another finding");
      revision_free(revision);
      return NULL;
    }
    if (patch) g_hash_table_insert(sites, (void *)patch->site, (void *)patch);
    goal->is_proven &= patch == goal->applied;
    goal->applied = patch;
  }
  revision_finish(revision);
  return revision;
}

static bool is_same(const Revision *a, const Revision *b) {
  const GPtrArray *texts = revision_texts(a);
  for (guint i = 0; i < texts->len; i++) {
    const char *path = ((const Text *)texts->pdata[i])->path;
    const GString *other = overlay_find(revision_overlay(b), path);
    if (!other || !g_string_equal(overlay_find(revision_overlay(a), path), other)) return false;
  }
  return texts->len == revision_texts(b)->len;
}

// Makes the next revision. False if it is the one that there is.
static bool revise(Fixer *fixer) {
  Revision *revision = NULL;
  while (!revision) {
    give_up_exhausted(fixer);
    revision = assemble(fixer);
  }
  bool is_new = !is_same(revision, fixer->ledger.revision);
  revision_free(fixer->ledger.revision);
  fixer->ledger.revision = revision;
  return is_new;
}

static bool has_failed_goal(const Fixer *fixer) {
  EACH_GOAL(goal, fixer)
  if (goal->applied && goal->is_present) return true;
  return false;
}

bool fixer_review(Fixer *fixer, const ReportContents *report, const Evidence *evidence) {
  Troubles troubles = ledger_read(&fixer->ledger, report, evidence);
  // Goals that share their text with others may leave the revision as it is, and this check then speaks of the next
  // too.
  for (bool is_settled = false; !is_settled;) {
    if (troubles.count)
      blame(fixer, &troubles);
    else
      judge(fixer);
    if (revise(fixer)) break;
    is_settled = !revision_texts(fixer->ledger.revision)->len || (!troubles.count && !has_failed_goal(fixer));
    if (!is_settled) continue;
    VECTOR_FREE(troubles);
    return false;
  }
  VECTOR_FREE(troubles);
  if (revision_texts(fixer->ledger.revision)->len) return true;
  EACH_GOAL(goal, fixer) goal->owner->was_present = goal->owner->fault != NULL;
  return false;
}

const Revision *fixer_revision(const Fixer *fixer) { return fixer->ledger.revision; }

static void result_clear(void *result) { g_ptr_array_unref(((Result *)result)->patches); }

static int compare_results(const void *left, const void *right) {
  const Result *a = left, *b = right;
  int order = g_strcmp0(a->span.path, b->span.path);
  return order ? order : (a->span.line > b->span.line) - (a->span.line < b->span.line);
}

GArray *fixer_results(const Fixer *fixer) {
  GArray *results = g_array_new(FALSE, FALSE, sizeof(Result));
  g_array_set_clear_func(results, result_clear);
  g_autoptr(GHashTable) patches = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < fixer->ledger.cases->len; i++) {
    const Case *owner = fixer->ledger.cases->pdata[i];
    if (!owner->fault && !owner->was_present && (!owner->is_wanted || owner->obstacle)) continue;
    Result result = {
        owner->rule,      owner->span, owner->message, owner->fault, owner->was_present ? owner->obstacle : NULL,
        g_ptr_array_new()};
    g_hash_table_insert(patches, (void *)owner, result.patches);
    g_array_append_val(results, result);
  }
  EACH_GOAL(goal, fixer)
  if (goal->applied) g_ptr_array_add(g_hash_table_lookup(patches, goal->owner), (void *)goal->applied);
  g_array_sort(results, compare_results);
  return results;
}

// Insertions at one place become one edit, since their order would otherwise be for the reader of the edits to guess.
const TextEdit *fixer_edits(const Fixer *fixer, const Result *result, uint32_t *count) {
  Arena *arena = project_arena(fixer->ledger.project);
  Revision *revision = revision_new();
  for (guint i = 0; i < result->patches->len; i++) revision_add(revision, result->patches->pdata[i]);
  revision_finish(revision);
  VECTOR(TextEdit) edits = {0};
  for (guint i = 0; i < revision_texts(revision)->len; i++) {
    const Text *text = revision_texts(revision)->pdata[i];
    const GArray *changes = revision_changes(revision, text);
    for (guint k = 0; k < changes->len; k++) {
      const Change *change = &g_array_index(changes, Change, k);
      TextEdit edit = {text_span_of(&text->line_starts, text->path, change->start),
                       text_span_of(&text->line_starts, text->path, change->end), change->inserted};
      TextEdit *last = k ? &edits.items[edits.count - 1] : NULL;
      if (last && span_equal(last->end, edit.start))
        *last = (TextEdit){last->start, edit.end, arena_printf(arena, "%s%s", last->text, edit.text)};
      else
        VECTOR_PUSH(edits, edit);
    }
  }
  const TextEdit *kept = arena_copy(arena, edits.items, edits.count * sizeof(TextEdit));
  *count = edits.count;
  VECTOR_FREE(edits);
  revision_free(revision);
  return kept;
}
