// The words of `stale-buffer` and `stale-shared`.
#include "rules/gpu/words.h"

// Divides inside minima and maxima too. NULL if something does not divide evenly.
static Term divide_evenly(Terms *terms, Term bytes, Term size, int depth) {
  Term count = term_divide_exactly(terms, term_constant(terms, bytes->constant), size);
  for (uint32_t i = 0; count && i < bytes->count; i++) {
    Monomial monomial = bytes->monomials[i];
    const Atom *atom = monomial.product->atoms[0];
    Term part = term_divide_exactly(terms, term_monomial(terms, monomial), size);
    if (!part && depth && monomial.product->degree == 1 && (atom->kind == ATOM_MINIMUM || atom->kind == ATOM_MAXIMUM)) {
      Term a = divide_evenly(terms, atom->a, size, depth - 1);
      Term b = divide_evenly(terms, atom->b, size, depth - 1);
      if (a && b) part = term_scale(terms, term_derive(terms, atom->kind, a, b), monomial.coefficient);
    }
    count = part ? term_add(terms, count, part) : NULL;
  }
  return count;
}

static Term in_elements(Terms *terms, Term bytes, Term size) {
  Term count = divide_evenly(terms, bytes, size, LIMIT_PROOF_DEPTH);
  return count ? count : term_divide(terms, bytes, size);
}

// Turns a range of a tensor's bytes into one of its elements, if it holds whole ones.
static bool count_elements(const Writer *writer, Range *range) {
  Terms *terms = writer->machine->terms;
  Term size = writer->verdict->element_size;
  if (!size) return false;
  *range = (Range){in_elements(terms, range->start, size), in_elements(terms, range->end, size)};
  return true;
}

void words_describe_stale(Writer *writer, Finding *finding) {
  const Verdict *verdict = writer->verdict;
  bool is_shared = verdict->fault == FAULT_STALE_SHARED;
  const char *verb = verdict->fault == FAULT_STALE_COPY ? "copied out" : "read";
  if (verdict->fault == FAULT_STALE_RETURN) verb = "returned to Python";
  Range range = verdict->piece.range;
  const char *unit = !verdict->left && count_elements(writer, &range) ? "elements" : "bytes";
  const char *from = verdict->left ? NULL : writer_size(writer, range.start);
  const char *to = verdict->left ? NULL : writer_size(writer, range.end);
  g_autoptr(GString) text = g_string_new(NULL);
  if (verdict->is_overtaken)
    g_string_printf(text, "%s may be %s before %s has written it", writer->name, verb,
                    is_shared ? "another thread" : "work on another stream");
  else if (verdict->left)
    g_string_printf(text, "%s is %s before anything has written it", writer->name, verb);
  else if (from && to)
    g_string_printf(text, "%s [%s, %s) of %s are %s, but nothing wrote them", unit, from, to, writer->name, verb);
  else
    g_string_printf(text, "some %s of %s are %s, but nothing wrote them", unit, writer->name, verb);
  if (verdict->is_conditional) g_string_append(text, " for some data");
  if (verdict->example) g_string_append_printf(text, ", for example when %s", verdict->example);
  finding->rule = is_shared ? RULE_STALE_SHARED : RULE_STALE_BUFFER;
  finding->message = arena_printf(writer->arena, "%s", text->str);
  finding->help =
      is_shared ? "have every thread write its element, with a neutral value if it is past the end, before the barrier"
                : "they hold what an earlier user left: clear the buffer with cudaMemset first, or read only what was "
                  "written";
  if (verdict->site->is_cached)
    finding->help = "the allocator recycles memory uncleared, so they hold what an earlier request left: write every "
                    "element, or start from zeros";
  if (verdict->failure) writer_add_event(writer, verdict->failure, "on this path, this call fails");
  if (verdict->is_bare) {
    finding->level = LEVEL_NOTE;
    finding->help = "the function only allocates, so its caller has to write every element; register it for the Meta "
                    "key if it only tells shapes";
  }
  if (verdict->needs_mismatch) {
    finding->level = LEVEL_NOTE;
    finding->help = "this needs inputs whose sizes do not go together: rule them out with TORCH_CHECK";
  }
  if (verdict->is_overtaken)
    finding->help = is_shared ? "put a __syncthreads() between the write and the read"
                              : "use one stream for both, or make the reading stream wait for an event after the write";
}
