#include "rules/gpu/suspicion.h"

static void add(Machine *machine, const Suspicion **list, Suspicion suspicion) {
  uint32_t count = 0;
  for (const Suspicion *known = *list; known; known = known->next) count++;
  suspicion.next = *list;
  if (count < LIMIT_SUSPICIONS) *list = arena_copy(machine->arena, &suspicion, sizeof suspicion);
}

static Suspicion of_ranges(Machine *machine, const Ranges *ranges) {
  return (Suspicion){.ranges = arena_copy(machine->arena, ranges->items, ranges->count * sizeof(Range)),
                     .range_count = ranges->count};
}

void suspicion_begin(Machine *machine, Object *object, const Ranges *ranges) {
  if (ranges->count) add(machine, &object->suspicions, of_ranges(machine, ranges));
}

void suspicion_note_write(Machine *machine, Object *object, const Pattern *write) {
  const Suspicion *old = object->suspicions;
  object->suspicions = NULL;
  for (; old && write; old = old->next) {
    Suspicion suspicion = *old;
    suspicion.writes = old->writes ? pattern_join(machine, old->writes, write) : write;
    suspicion.is_tried = false;
    if (suspicion.writes) add(machine, &object->suspicions, suspicion);
  }
}

// The facts of both, for the caller to free.
static Facts join_facts(const Facts *a, const Facts *b) {
  Facts both = *a;
  facts_detach(&both);
  VECTOR_EACH (fact, b->known)
    if (!facts_have(a, *fact)) VECTOR_PUSH(both.known, *fact);
  VECTOR_EACH (choice, b->choices)
    if (!facts_have_choice(a, *choice)) VECTOR_PUSH(both.choices, *choice);
  return both;
}

static bool has_hole(Machine *machine, const Suspicion *suspicion, Question question, Showing *showing) {
  question.writes = suspicion->writes;
  for (uint32_t i = 0; i < suspicion->range_count; i++) {
    question.range = suspicion->ranges[i];
    if (trial_run(machine, &question, showing)) return true;
  }
  return false;
}

// Whether no input can take both the path that a suspicion comes from and the present one.
static bool is_refuted(Machine *machine, const Suspicion *suspicion, const Facts *facts) {
  Facts both = join_facts(facts, &suspicion->facts);
  uint32_t count = both.known.count;
  bool is_possible = true;
  for (both.known.count = facts->known.count; is_possible && both.known.count < count; both.known.count++)
    is_possible = prove_fact((Prover){machine->terms, &both}, both.known.items[both.known.count]) != ANSWER_NO;
  facts_free(&both);
  return !is_possible;
}

void suspicion_review(Machine *machine, const Facts *facts, Object *object) {
  const Suspicion *old = object->suspicions;
  if (old->is_tried) return;
  for (object->suspicions = NULL; old; old = old->next) {
    Suspicion suspicion = *old;
    Facts both = join_facts(facts, &old->facts);
    suspicion.is_tried = old->is_tried || has_hole(machine, old, (Question){&both, object->size}, NULL);
    if (suspicion.is_tried) add(machine, &object->suspicions, suspicion);
    facts_free(&both);
  }
}

static void inherit(Machine *machine, Object *merged, Suspicion suspicion, const Facts *facts, Case equalities) {
  Facts both = join_facts(&suspicion.facts, facts);
  for (uint32_t i = 0; i < equalities.count; i++) VECTOR_PUSH(both.known, equalities.facts[i]);
  if (!both.history) both.history = facts->history;
  suspicion.facts = both;
  suspicion.facts.known.items = arena_copy(machine->arena, both.known.items, both.known.count * sizeof(Fact));
  suspicion.facts.choices.items = (const Choice **)arena_copy(machine->arena, (const void *)both.choices.items,
                                                              both.choices.count * sizeof(Choice *));
  facts_free(&both);
  add(machine, &merged->suspicions, suspicion);
}

void suspicion_inherit(Machine *machine, Object *merged, const Object *own, const Facts *facts, Case equalities) {
  for (const Suspicion *old = own->suspicions; old; old = old->next)
    if (!is_refuted(machine, old, facts)) inherit(machine, merged, *old, facts, equalities);
  if (own->unwritten.count && !own->is_partly_written)
    inherit(machine, merged, of_ranges(machine, &own->unwritten), facts, equalities);
}

bool suspicion_confirm(Machine *machine, const Object *object, const Pattern *reads, Facts *facts, Showing *showing) {
  for (const Suspicion *suspicion = object->suspicions; suspicion; suspicion = suspicion->next) {
    if (is_refuted(machine, suspicion, facts)) continue;
    Facts both = join_facts(facts, &suspicion->facts);
    bool is_shown = facts_recall(machine->terms, &both, suspicion->facts.history) &&
                    has_hole(machine, suspicion, (Question){&both, object->size, .reads = reads}, showing);
    facts_free(is_shown ? facts : &both);
    if (!is_shown) continue;
    *facts = both;
    return true;
  }
  return false;
}
