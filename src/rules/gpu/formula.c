#include "rules/gpu/formula.h"

#include "base/limits.h"
#include "rules/gpu/interval.h"

enum { NESTING = 24 };

static const uint32_t operand_counts[] = {[NODE_SUM] = 2,     [NODE_PRODUCT] = 2,  [NODE_QUOTIENT] = 2,
                                          [NODE_MINIMUM] = 2, [NODE_MAXIMUM] = 2,  [NODE_NATURAL] = 1,
                                          [NODE_ZERO] = 1,    [NODE_SELECTION] = 4};

void formula_free(Formula *formula) {
  VECTOR_FREE(formula->nodes);
  VECTOR_FREE(formula->leaves);
  VECTOR_FREE(formula->varying);
  g_clear_pointer(&formula->known, g_hash_table_unref);
}

static uint32_t add_node(Formula *formula, Node node) {
  for (uint32_t i = 0; i < operand_counts[node.kind]; i++) node.leaves |= formula->nodes.items[node.operands[i]].leaves;
  VECTOR_PUSH(formula->nodes, node);
  return formula->nodes.count - 1;
}

static uint32_t add_constant(Formula *formula, int64_t value) {
  return add_node(formula, (Node){interval_of(value), .blame = NO_NODE, .kind = NODE_CONSTANT});
}

static uint32_t add_pair(Formula *formula, NodeKind kind, uint32_t a, uint32_t b) {
  return a == NO_NODE ? b : add_node(formula, (Node){.kind = kind, .operands = {a, b}});
}

static uint32_t find_known(const Formula *formula, const void *key) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(formula->known, key)) - 1;
}

static uint32_t remember(Formula *formula, const void *key, uint32_t node) {
  g_hash_table_insert(formula->known, (gpointer)key, GUINT_TO_POINTER(node + 1));
  return node;
}

static NodeKind kind_of(const Atom *atom) {
  switch (atom->kind) {
  case ATOM_QUOTIENT: return NODE_QUOTIENT;
  case ATOM_MINIMUM: return NODE_MINIMUM;
  case ATOM_MAXIMUM: return NODE_MAXIMUM;
  case ATOM_NATURAL: return NODE_NATURAL;
  case ATOM_ZERO: return NODE_ZERO;
  case ATOM_BOTH: return NODE_PRODUCT;
  default: return atom->selection ? NODE_SELECTION : NODE_LEAF;
  }
}

static uint32_t add_term(Formula *formula, Term term, int depth);

static uint32_t add_atom(Formula *formula, const Atom *atom, int depth) {
  uint32_t known = find_known(formula, atom);
  if (known != NO_NODE) return known;
  Term wide = atom->kind == ATOM_MINIMUM && depth ? term_widen(formula->terms, atom->term, formula->size) : atom->term;
  if (wide != atom->term) return remember(formula, atom, add_term(formula, wide, depth - 1));
  Node node = {.kind = depth && formula->nodes.count < LIMIT_FORMULA_NODES ? kind_of(atom) : NODE_LEAF};
  for (uint32_t i = 0; i < operand_counts[node.kind]; i++) {
    Term operand = i ? atom->b : atom->a;
    if (atom->selection) operand = i % 2 ? atom->selection->values[i / 2] : atom->selection->conditions[i / 2];
    node.operands[i] = add_term(formula, operand, depth - 1);
  }
  if (node.kind == NODE_LEAF) {
    node.atom = atom;
    node.leaves = UINT64_C(1) << (formula->leaves.count % FORMULA_LEAVES);
    VECTOR_PUSH(formula->leaves, formula->nodes.count);
  }
  return remember(formula, atom, add_node(formula, node));
}

// The newest counters tend to have the smallest strides, and a sum that starts with those shows that it has no gaps.
static uint32_t add_term(Formula *formula, Term term, int depth) {
  uint32_t sum = find_known(formula, term);
  if (sum != NO_NODE) return sum;
  for (uint32_t i = term->count; i-- > 0;) {
    Monomial monomial = term->monomials[i];
    uint32_t product = monomial.coefficient == 1 ? NO_NODE : add_constant(formula, monomial.coefficient);
    for (uint32_t j = 0; j < monomial.product->degree; j++)
      product = add_pair(formula, NODE_PRODUCT, product, add_atom(formula, monomial.product->atoms[j], depth));
    sum = add_pair(formula, NODE_SUM, sum, product);
  }
  if (term->constant || !term->count) sum = add_pair(formula, NODE_SUM, sum, add_constant(formula, term->constant));
  return remember(formula, term, sum);
}

uint32_t formula_add(Formula *formula, Term term) {
  if (!formula->known) formula->known = g_hash_table_new(NULL, NULL);
  return add_term(formula, term, NESTING);
}

Node *formula_leaf(const Formula *formula, const Atom *atom) {
  VECTOR_EACH (leaf, formula->leaves)
    if (formula->nodes.items[*leaf].atom == atom) return &formula->nodes.items[*leaf];
  return NULL;
}

// The sum of two independent progressions is one too, if the finer reaches from each step of the coarser to the next.
static int64_t step_of_sum(const Node *a, const Node *b) {
  if (!a->sources || !b->sources) return a->sources ? a->step : b->step;
  const Node *fine = a->step < b->step ? a : b;
  const Node *coarse = a->step < b->step ? b : a;
  return fine->step && !(a->sources & b->sources) && coarse->step % fine->step == 0 &&
                 coarse->step - fine->step <= interval_length(fine->value)
             ? fine->step
             : 0;
}

static int64_t magnitude(const Node *node) { return MAX(ABS(node->value.low), ABS(node->value.high)); }

// Of two leaves with no end, the one that starts lower goes first, so that neither is split for ever.
static uint32_t blame_wider(const Node *nodes, const Node *a, int64_t width_a, const Node *b, int64_t width_b) {
  if (a->blame == NO_NODE || b->blame == NO_NODE) return MIN(a->blame, b->blame);
  bool is_first = width_a == width_b ? nodes[a->blame].value.low <= nodes[b->blame].value.low : width_a > width_b;
  return is_first ? a->blame : b->blame;
}

static void evaluate_product(const Node *nodes, Node *node, const Node *a, const Node *b) {
  node->value = interval_multiply(a->value, b->value);
  if (!a->sources || !b->sources)
    node->step = interval_clamp(a->sources ? (__int128)a->step * magnitude(b) : (__int128)b->step * magnitude(a));
  node->blame = blame_wider(nodes, a, interval_clamp((__int128)interval_length(a->value) * magnitude(b)), b,
                            interval_clamp((__int128)interval_length(b->value) * magnitude(a)));
}

static void evaluate_selection(const Node *nodes, Node *node) {
  const Node *values[] = {&nodes[node->operands[1]], &nodes[node->operands[3]]};
  const Node *conditions[] = {&nodes[node->operands[0]], &nodes[node->operands[2]]};
  const Node *first = values[conditions[0]->value.high == 0];
  const Node *second = values[conditions[1]->value.high != 0];
  node->value = interval_join(first->value, second->value);
  node->sources = first == second ? first->sources : UINT64_MAX;
  node->step = first == second ? first->step : 0;
  node->blame = first == second ? NO_NODE : MIN(conditions[0]->blame, conditions[1]->blame);
  if (node->blame == NO_NODE) node->blame = MIN(first->blame, second->blame);
}

static void evaluate_operation(const Node *nodes, Node *node) {
  const Node *a = &nodes[node->operands[0]];
  const Node *b = operand_counts[node->kind] > 1 ? &nodes[node->operands[1]] : a;
  node->sources = a->sources | b->sources;
  node->step = 0;
  node->blame = blame_wider(nodes, a, interval_length(a->value), b, interval_length(b->value));
  switch (node->kind) {
  case NODE_SUM:
    node->value = interval_add(a->value, b->value);
    node->step = step_of_sum(a, b);
    break;
  case NODE_PRODUCT: evaluate_product(nodes, node, a, b); break;
  case NODE_QUOTIENT:
    node->value = b->value.high > 0 ? interval_divide(a->value, b->value) : INTERVAL_ANY;
    node->sources |= b->value.high <= 0;
    node->step = !b->sources && a->step && a->step <= b->value.low;
    break;
  case NODE_MINIMUM: node->value = interval_minimum(a->value, b->value); break;
  case NODE_MAXIMUM: node->value = interval_maximum(a->value, b->value); break;
  case NODE_NATURAL: node->value = (Interval){a->value.low >= 0, a->value.high >= 0}; break;
  case NODE_ZERO:
    node->value = (Interval){!a->value.low && !a->value.high, a->value.low <= 0 && a->value.high >= 0};
    break;
  default: evaluate_selection(nodes, node);
  }
}

static void evaluate(Node *nodes, uint32_t index) {
  Node *node = &nodes[index];
  if (node->kind == NODE_LEAF) {
    node->step = 1;
    node->sources = node->leaves;
    node->blame = node->can_split && node->value.high >= 0 && node->value.low < UNBOUNDED / 4 ? index : NO_NODE;
  } else if (node->kind != NODE_CONSTANT) {
    evaluate_operation(nodes, node);
  }
  if (!interval_is_point(node->value)) return;
  node->step = 0;
  node->sources = 0;
  node->blame = NO_NODE;
}

void formula_start(Formula *formula) {
  Node *nodes = formula->nodes.items;
  formula->varying.count = 0;
  for (uint32_t i = 0; i < formula->nodes.count; i++) {
    for (uint32_t j = 0; j < operand_counts[nodes[i].kind]; j++) nodes[i].varies |= nodes[nodes[i].operands[j]].varies;
    if (nodes[i].varies) VECTOR_PUSH(formula->varying, i);
    evaluate(nodes, i);
  }
}

void formula_update(Formula *formula) {
  VECTOR_EACH (index, formula->varying) evaluate(formula->nodes.items, *index);
}
