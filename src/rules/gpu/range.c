#include "rules/gpu/range.h"

#include "rules/gpu/effect.h"

static bool is_unbounded(Term term) { return term_is_constant(term) && ABS(term->constant) >= UNBOUNDED; }

static Term move(Terms *terms, Term edge, Term amount) {
  return is_unbounded(edge) ? edge : term_add(terms, edge, amount);
}

Range range_make(Prover prover, Term start, Term width, Term pitch, Term rows) {
  Terms *terms = prover.terms;
  if (is_unbounded(width)) return (Range){start, width};
  if (!pitch || !rows || term_equals(rows, 1)) return (Range){start, term_add(terms, start, width)};
  if (!prove_at_most(prover, pitch, width)) return (Range){start, term_add(terms, start, width), pitch, rows};
  return (Range){start, range_limit(terms, (Range){start, term_add(terms, start, width), pitch, rows})};
}

Term range_limit(Terms *terms, Range range) {
  return range.pitch ? move(terms, range.end, term_multiply(terms, range.pitch, term_offset(terms, range.rows, -1)))
                     : range.end;
}

Range range_shift(Terms *terms, Range range, Term amount) {
  return (Range){move(terms, range.start, amount), move(terms, range.end, amount), range.pitch, range.rows};
}

// Whether the columns of `b` lie between those of `a` in one row and in the next.
static bool lies_between(Prover prover, Range a, Range b) {
  return prove_at_most(prover, a.end, b.start) &&
         prove_at_most(prover, b.end, term_add(prover.terms, a.start, a.pitch));
}

bool range_disjoint(Prover prover, Range a, Range b) {
  if (a.pitch && a.pitch == b.pitch && (lies_between(prover, a, b) || lies_between(prover, b, a))) return true;
  return prove_at_most(prover, range_limit(prover.terms, a), b.start) ||
         prove_at_most(prover, range_limit(prover.terms, b), a.start);
}

bool range_contains(Prover prover, Range outer, Range inner) {
  if (!prove_at_most(prover, outer.start, inner.start)) return false;
  if (!outer.pitch) return prove_at_most(prover, range_limit(prover.terms, inner), outer.end);
  if (!prove_at_most(prover, inner.end, outer.end)) return false;
  return !inner.pitch ||
         (prove_equal(prover, inner.pitch, outer.pitch) && prove_at_most(prover, inner.rows, outer.rows));
}

bool range_is_empty(Prover prover, Range range) {
  return prove_at_most(prover, range.end, range.start) ||
         (range.pitch && prove_at_most(prover, range.rows, term_constant(prover.terms, 0)));
}

bool range_cut_columns(Prover prover, Range old, Range write, Range sides[2]) {
  Terms *terms = prover.terms;
  if (!write.pitch) return false;
  if (!old.pitch && term_subtract(terms, old.end, old.start) == term_multiply(terms, write.pitch, write.rows))
    old = (Range){old.start, term_add(terms, old.start, write.pitch), write.pitch, write.rows};
  if (old.pitch != write.pitch || old.rows != write.rows ||
      !prove_at_most(prover, write.end, term_add(terms, old.start, old.pitch)) ||
      !prove_at_most(prover, old.end, term_add(terms, write.start, old.pitch)))
    return false;
  sides[0] = (Range){old.start, prove_minimum(prover, write.start, old.end), old.pitch, old.rows};
  sides[1] = (Range){prove_maximum(prover, write.end, old.start), old.end, old.pitch, old.rows};
  return true;
}

bool piece_holds_address(const Piece *piece) { return address_known_base(piece->value.term) != NULL; }

// One write against the pieces of one object.
typedef struct {
  Machine *machine;
  Prover prover;
  Object *object;
  const Piece *piece;
  Sureness sureness;
  Pieces left;         // What remains of the pieces that it cut.
  const Origin *wiped; // A secret that it overwrote.
  uint64_t safe_for;   // The streams for which earlier wipes have dealt with all such secrets.
  uint64_t ahead;      // And those that may overtake one of them.
  bool met_data;
} Cut;

static void keep(Cut *cut, Piece old, Range range) {
  if (range_is_empty(cut->prover, range)) return;
  if (!range_same(old.range, range)) old.value.term = NULL;
  old.range = range;
  VECTOR_PUSH(cut->left, old);
}

// Nothing lies outside the object, so a write that reaches its edge leaves nothing on that side.
static void cut_plain(Cut *cut, Piece old, Range write) {
  Prover prover = cut->prover;
  if (!prove_at_most(prover, write.start, old.range.start) &&
      !prove_at_most(prover, write.start, cut->object->whole.start))
    keep(cut, old,
         (Range){old.range.start, prove_at_most(prover, old.range.end, write.start) ? old.range.end : write.start});
  if (!prove_at_most(prover, old.range.end, write.end) &&
      !prove_at_most(prover, range_limit(prover.terms, cut->object->whole), write.end)) {
    bool is_inside =
        prove_at_most(prover, old.range.start, write.start) || prove_at_most(prover, old.range.start, write.end);
    keep(cut, old, (Range){is_inside ? write.end : prove_maximum(prover, write.end, old.range.start), old.range.end});
  }
}

static Range later_rows(Terms *terms, Range range, Term skipped) {
  Range later = range_shift(terms, range, term_multiply(terms, range.pitch, skipped));
  later.rows = term_subtract(terms, range.rows, skipped);
  return later;
}

static void cut_rows(Cut *cut, Piece old, Range write) {
  Prover prover = cut->prover;
  Terms *terms = prover.terms;
  bool starts_before = prove_at_most(prover, write.start, old.range.start);
  if (write.pitch && old.range.pitch && starts_before && prove_equal(prover, write.pitch, old.range.pitch)) {
    keep(cut, old,
         (Range){prove_maximum(prover, write.end, old.range.start), old.range.end, old.range.pitch, old.range.rows});
    keep(cut, old, later_rows(terms, old.range, write.rows));
  } else if (write.pitch) {
    keep(cut, old, old.range);
  } else if (starts_before && prove_at_most(prover, old.range.end, write.end) &&
             prove_at_most(prover, write.end, term_add(terms, old.range.start, old.range.pitch))) {
    keep(cut, old, later_rows(terms, old.range, term_constant(terms, 1)));
  } else {
    old.range = (Range){old.range.start, range_limit(terms, old.range)};
    old.flags |= PIECE_ROUGH;
    cut_plain(cut, old, write);
  }
}

static bool is_comparable(Prover prover, Term a, Term b) {
  return prove_at_most(prover, a, b) || prove_at_most(prover, b, a);
}

// A scalar stored at an index that we cannot place is taken not to hit the other scalars that we know.
static void leave(Cut *cut, Piece old) {
  bool is_scalar_store = cut->piece->value.term && cut->sureness == SURE_YES;
  if (!is_scalar_store && !piece_holds_address(&old)) old.value.term = NULL;
  VECTOR_PUSH(cut->left, old);
}

static void cut_secret(Cut *cut, Piece old) {
  const Piece *piece = cut->piece;
  if (cut->sureness == SURE_YES && !(old.seen & cut->machine->stream)) {
    old.flags |= PIECE_UNORDERED;
    old.wipe = piece->write;
    leave(cut, old);
  } else if (cut->sureness != SURE_YES) {
    if (cut->sureness == SURE_UNKNOWN && piece->value.content <= CONTENT_FILL) {
      old.flags |= PIECE_DOUBTFUL;
      old.wipe = piece->write;
    }
    leave(cut, old);
  } else {
    cut->wiped = old.value.secret;
    cut->safe_for = 0;
    cut->ahead |= ~old.seen;
    if (range_contains(cut->prover, piece->range, old.range) ||
        range_contains(cut->prover, piece->range, cut->object->whole))
      return;
    if (piece->value.content > CONTENT_FILL && (piece->range.start->is_opaque || piece->range.end->is_opaque)) {
      leave(cut, old);
      return;
    }
    old.wipe = piece->write;
    old.flags &= ~(uint32_t)PIECE_REWRITTEN;
    (old.range.pitch || piece->range.pitch ? cut_rows : cut_plain)(cut, old, piece->range);
  }
}

// Whether the present stream may write before the secret that a piece holds or covers is there.
static bool is_ahead_of(const Machine *machine, const Piece *old) {
  uint64_t after = old->value.secret ? old->seen : old->seen | ~old->ahead;
  return !(after & machine->stream);
}

static void cut_piece(Cut *cut, Piece old) {
  Prover prover = cut->prover;
  Range write = cut->piece->range;
  bool on_gpu = base_on_gpu(cut->object->base) || base_is_shared(cut->object->base);
  if (base_is_private(cut->object->base) && (old.value.secret || old.covers) &&
      cut->piece->value.content <= CONTENT_FILL) {
    if (cut->sureness == SURE_YES) cut->wiped = old.value.secret ? old.value.secret : old.covers;
    if (cut->piece->flags & PIECE_KEPT) old.wipe = cut->piece->write;
    if (cut->piece->flags & PIECE_KEPT && cut->sureness == SURE_UNKNOWN) old.flags |= PIECE_DOUBTFUL;
  }
  cut->met_data |= old.value.content >= CONTENT_DATA;
  if (on_gpu && old.value.secret && !cut->piece->value.secret) {
    cut_secret(cut, old);
    return;
  }
  // A second wipe does not make the first any less under way, nor a second secret the first any better ordered.
  if (cut->sureness != SURE_YES || (on_gpu && is_ahead_of(cut->machine, &old))) {
    leave(cut, old);
    return;
  }
  if (on_gpu && old.covers && !cut->piece->value.secret) {
    cut->wiped = old.covers;
    cut->safe_for &= old.seen;
    cut->ahead |= old.ahead & ~old.seen;
  }
  if (range_contains(prover, write, old.range) || range_contains(prover, write, cut->object->whole)) return;
  if (!write.pitch && !old.range.pitch && is_comparable(prover, write.start, old.range.start) &&
      is_comparable(prover, write.end, old.range.end))
    cut_plain(cut, old, write);
  else
    leave(cut, old);
}

static bool is_alike(const Piece *a, const Piece *b) {
  return a->value.content == b->value.content && a->value.label == b->value.label && a->seen == b->seen &&
         a->ahead == b->ahead && a->flags == b->flags && a->covers == b->covers && a->wipe == b->wipe;
}

static bool is_known_already(const Cut *cut) {
  const Piece *piece = cut->piece;
  VECTOR_EACH (old, cut->object->pieces) {
    bool says_as_much =
        piece->value.secret ? is_alike(old, piece) : old->value.content >= piece->value.content && !old->value.secret;
    if (!old->value.term && !old->source && says_as_much && range_contains(cut->prover, old->range, piece->range))
      return true;
  }
  return false;
}

// Notes what a write of constants did to a GPU object, for the reasons and the attempted wipes of rules.md.
static void note_wipe(Cut *cut, Piece *piece) {
  Object *object = cut->object;
  if (cut->wiped && cut->machine->stream != AGENT_HOST) {
    piece->covers = cut->wiped;
    piece->ahead = cut->ahead;
  }
  if (piece->value.content > CONTENT_FILL) return;
  if (cut->wiped) object->wiped = piece->write;
  if (cut->sureness == SURE_YES && cut->met_data) {
    cut->machine->has_wiped = true;
    if (!cut->wiped && !piece->value.term) object->attempt = piece->write;
  }
  VECTOR_EACH (old, object->pieces) {
    if (!old->value.secret || old->flags & (PIECE_UNORDERED | PIECE_DOUBTFUL)) continue;
    if (cut->sureness != SURE_YES || (old->wipe && !(old->flags & PIECE_REWRITTEN))) continue;
    old->wipe = piece->write;
    old->flags &= ~(uint32_t)PIECE_REWRITTEN;
  }
}

void pieces_write(Machine *machine, State *state, Object *object, Piece piece, Sureness sureness) {
  Cut cut = {machine, machine_prover(machine, state), object, &piece, sureness, .safe_for = SEEN_BY_ALL};
  if (range_is_empty(cut.prover, piece.range)) return;
  uint32_t kept = 0;
  machine->steps += object->pieces.count / 16;
  VECTOR_EACH (old, object->pieces) {
    if (range_disjoint(cut.prover, old->range, piece.range))
      object->pieces.items[kept++] = *old;
    else
      cut_piece(&cut, *old);
  }
  object->pieces.count = kept;
  VECTOR_EACH (left, cut.left) VECTOR_PUSH(object->pieces, *left);
  VECTOR_FREE(cut.left);
  bool on_gpu = base_on_gpu(object->base);
  piece.seen = SEEN_BY_ALL;
  // Nothing reads a thread's array after its wipe, so a compiler drops the wipe unless it is told not to.
  if (cut.wiped && base_is_private(object->base)) piece.covers = piece.flags & PIECE_KEPT ? NULL : cut.wiped;
  if (cut.wiped && base_is_private(object->base) && piece.flags & PIECE_KEPT) object->wiped = piece.write;
  if ((on_gpu || base_is_shared(object->base)) && !piece.value.secret) note_wipe(&cut, &piece);
  if (on_gpu && piece.value.secret && piece.write) stream_check_readers(machine, object, piece.write->stack);
  if (on_gpu && piece.value.secret && object->wiped) {
    piece.wipe = object->wiped;
    piece.flags |= PIECE_REWRITTEN;
  }
  if (on_gpu && (piece.value.secret || piece.covers) && machine->stream != AGENT_HOST)
    piece.seen = machine->stream | (piece.covers && !piece.value.secret ? cut.safe_for : 0);
  state->has_pending_work |= piece.seen != SEEN_BY_ALL;
  if (sureness != SURE_YES) piece.value.term = NULL;
  if (sureness == SURE_YES || !is_known_already(&cut)) VECTOR_PUSH(object->pieces, piece);
  if (object->pieces.count > LIMIT_PIECES || (on_gpu && piece.value.secret)) pieces_compact(object);
}

static bool join_touching(Piece *into, const Piece *next) {
  if (into->range.pitch || next->range.pitch || !is_alike(into, next) || piece_holds_address(into) ||
      piece_holds_address(next))
    return false;
  if (into->range.end == next->range.start)
    into->range.end = next->range.end;
  else if (into->range.start == next->range.end)
    into->range.start = next->range.start;
  else if (!range_same(into->range, next->range))
    return false;
  into->value.term = NULL;
  if (into->source != next->source) into->source = NULL;
  return true;
}

// The last resort: all that is neither an address nor a secret on the GPU becomes one rough piece.
static void collapse(Object *object) {
  Piece rest = {.range = object->whole, .seen = SEEN_BY_ALL, .flags = PIECE_ROUGH};
  uint32_t kept = 0;
  VECTOR_EACH (piece, object->pieces) {
    bool is_judged = piece->value.secret && base_on_gpu(object->base);
    if (kept < LIMIT_PIECES / 2 && (is_judged || piece_holds_address(piece))) {
      object->pieces.items[kept++] = *piece;
      continue;
    }
    if (piece->value.secret) rest.write = piece->write;
    value_absorb(&rest.value, piece->value);
    if (base_is(address_known_base(piece->value.term), SITE_BUFFER))
      base_site(address_base(piece->value.term))->is_untracked = true;
  }
  object->pieces.count = kept;
  VECTOR_PUSH(object->pieces, rest);
}

void pieces_compact(Object *object) {
  bool is_crowded = object->pieces.count > LIMIT_PIECES;
  uint32_t kept = 0;
  VECTOR_EACH (piece, object->pieces) {
    bool is_joined = false;
    for (uint32_t i = kept; !is_joined && (is_crowded || piece->value.secret) && i-- > 0;)
      is_joined = join_touching(&object->pieces.items[i], piece);
    if (!is_joined) object->pieces.items[kept++] = *piece;
  }
  object->pieces.count = kept;
  if (is_crowded && kept > LIMIT_PIECES * 3 / 4) collapse(object);
}
