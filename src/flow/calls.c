// The call graph. Its nodes are functions and groups. A group holds the functions whose address is taken and that have
// one signature; those in vtables are also grouped by their slot. An indirect call is an edge to a group, so the graph
// stays linear in the program. Traits flow backwards along the edges until nothing changes.
#include "base/arena.h"
#include "base/vector.h"
#include "flow/linked.h"

typedef enum {
  LINK_DIRECT,
  LINK_INDIRECT,
  LINK_MENTION, // A launch or a taken address, which carries no traits.
} LinkKind;

typedef struct Node Node;
typedef struct Link Link;

struct Link {
  Node *caller, *callee;
  LinkKind kind;
  Link *next_out, *next_in;
};

struct Node {
  const IrFunction *function; // NULL for a group.
  Link *out, *in;
  Traits traits;
  uint32_t visit;
  bool is_taken;
};

struct Calls {
  Program *program;
  Arena *arena;
  GHashTable *functions; // IrFunction to Node.
  GHashTable *groups;    // A group's key to Node.
  VECTOR(Node *) nodes;
  uint32_t visit;
};

// Slots of a group, beside the byte offsets in a vtable.
enum { SLOT_PLAIN = -1, SLOT_ANY = -2 };
enum { POINTER_BYTES = 8 };

uint32_t calls_row_traits(const Model *model) {
  uint32_t gpu = model->flags & MODEL_GPU ? TRAIT_GPU | TRAIT_DIRECT_GPU : 0;
  switch (model->effect) {
  case EFFECT_ALLOCATE: return gpu | (model->family != FAMILY_HOST ? TRAIT_ALLOCATES : 0);
  case EFFECT_RELEASE: return gpu | (model->families & ~(1U << FAMILY_HOST) ? TRAIT_RELEASES : 0);
  case EFFECT_UNMAP:
  case EFFECT_RESET: return gpu | TRAIT_RELEASES;
  case EFFECT_LAUNCH:
  case EFFECT_LAUNCH_PUSH:
  case EFFECT_GRAPH_LAUNCH: return gpu | TRAIT_LAUNCHES;
  case EFFECT_COPY: return gpu ? gpu | TRAIT_COPIES : 0;
  case EFFECT_FILL: return gpu || model->flags & MODEL_KEPT ? gpu | TRAIT_FILLS : 0;
  case EFFECT_TENSOR: return gpu | TRAIT_TENSOR | (model->families ? TRAIT_ALLOCATES : 0);
  default: return gpu;
  }
}

static Node *add_node(Calls *calls) {
  Node *node = ARENA_NEW(calls->arena, Node, 1);
  VECTOR_PUSH(calls->nodes, node);
  return node;
}

static Node *node_of(Calls *calls, const IrFunction *function) {
  Node *node = g_hash_table_lookup(calls->functions, function);
  if (node) return node;
  node = add_node(calls);
  node->function = function;
  g_hash_table_insert(calls->functions, (IrFunction *)function, node);
  const Model *model = program_model(calls->program, function);
  if (model) node->traits.traits = calls_row_traits(model);
  if (function->kernel) node->traits.traits = TRAIT_GPU | TRAIT_DIRECT_GPU | TRAIT_LAUNCHES;
  if (!model && function->flags & IR_FUNCTION_NOT_COMPILED) node->traits.traits |= TRAIT_NOT_COMPILED;
  return node;
}

static void add_link(Calls *calls, Node *caller, Node *callee, LinkKind kind) {
  Link *link = ARENA_NEW(calls->arena, Link, 1);
  *link = (Link){caller, callee, kind, caller->out, callee->in};
  caller->out = callee->in = link;
  if (caller != callee) callee->traits.is_called = true;
}

// Constants have no type in the IR, so a signature is the result's kind and the number of arguments.
static void *group_key(IrType result, uint32_t argument_count, int64_t slot) {
  return GSIZE_TO_POINTER((uint64_t)slot << 24 | (argument_count & 0xfffffU) << 4 | result.kind);
}

static Node *group_of(Calls *calls, void *key) {
  Node *group = g_hash_table_lookup(calls->groups, key);
  if (!group) g_hash_table_insert(calls->groups, key, group = add_node(calls));
  return group;
}

static void add_to_group(Calls *calls, const IrFunction *function, int64_t slot) {
  Node *node = node_of(calls, function);
  if (slot == SLOT_PLAIN && node->is_taken) return;
  node->is_taken |= slot == SLOT_PLAIN;
  add_link(calls, group_of(calls, group_key(function->result, function->parameter_count, slot)), node, LINK_INDIRECT);
}

static const IrInstruction *origin_of(const IrFunction *function, IrOperand operand) {
  const IrInstruction *definition = ir_definition(function, operand);
  for (uint32_t steps = 0; definition && definition->opcode == IR_NAME && steps < function->instruction_count; steps++)
    definition = ir_definition(function, definition->operands[0]);
  return definition;
}

// The vtable slot that an indirect call may go through: its target is loaded from a constant offset of a loaded
// pointer. SLOT_ANY for a pointer to a member, which joins a virtual and a plain case; else SLOT_PLAIN.
static int64_t slot_of_call(const IrFunction *function, const IrInstruction *call) {
  const IrInstruction *target = origin_of(function, call->operands[0]);
  if (target && target->opcode == IR_PHI) return SLOT_ANY;
  if (!target || target->opcode != IR_LOAD) return SLOT_PLAIN;
  const IrInstruction *address = ir_definition(function, target->operands[0]);
  int64_t slot = 0;
  if (address && (address->opcode == IR_FIELD || address->opcode == IR_INDEX)) {
    const IrConstant *index = address->opcode == IR_INDEX ? ir_constant(function, address->operands[1]) : NULL;
    if (address->variable || (address->opcode == IR_INDEX && !index)) return SLOT_PLAIN;
    if (__builtin_mul_overflow(address->number, index ? index->value : 1, &slot)) return SLOT_PLAIN;
    address = ir_definition(function, address->operands[0]);
  }
  return address && address->opcode == IR_LOAD && slot >= 0 ? slot : SLOT_PLAIN;
}

// The groups that an indirect call may reach; returns how many.
static int keys_of_call(const IrFunction *function, const IrInstruction *call, void *keys[2]) {
  int64_t slot = slot_of_call(function, call);
  keys[0] = group_key(call->type, call->operand_count - 1, SLOT_PLAIN);
  keys[1] = group_key(call->type, call->operand_count - 1, slot);
  return slot == SLOT_PLAIN ? 1 : 2;
}

// Whether the call runs the function that is its argument `index`.
static bool runs_argument(const Model *model, const IrInstruction *call, uint32_t index) {
  return model && (model->effect == EFFECT_INVOKE || model->effect == EFFECT_AT_EXIT) &&
         model_argument(model->operands[ROLE_FUNCTION], call->operand_count - 1) == (int32_t)index;
}

// Adds the links of a call's target, and returns its row.
static const Model *add_call(Calls *calls, Node *caller, const IrInstruction *call, bool carries_traits) {
  const IrFunction *function = caller->function;
  const IrFunction *callee = symbols_of_operand(program_symbols(calls->program), function, call->operands[0]).function;
  if (!callee) {
    void *keys[2];
    int count = ir_constant(function, call->operands[0]) ? 0 : keys_of_call(function, call, keys);
    for (int i = 0; i < count; i++)
      add_link(calls, caller, group_of(calls, keys[i]), carries_traits ? LINK_INDIRECT : LINK_MENTION);
    return NULL;
  }
  add_link(calls, caller, node_of(calls, callee), carries_traits ? LINK_DIRECT : LINK_MENTION);
  const Model *model = program_model(calls->program, callee);
  if (model && model->effect == EFFECT_THROW && !(function->flags & IR_FUNCTION_SYSTEM))
    caller->traits.traits |= TRAIT_THROWS;
  return model;
}

static void add_body(Calls *calls, Node *node) {
  const IrFunction *function = node->function;
  const Symbols *symbols = program_symbols(calls->program);
  if (function->kernel) {
    const IrFunction *kernel = symbols_kernel(symbols, function);
    if (kernel) add_link(calls, node, node_of(calls, kernel), LINK_MENTION);
    return;
  }
  // A row speaks for the body, which still shows what functors are called.
  bool carries_traits = !program_model(calls->program, function);
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    const IrInstruction *instruction = &function->instructions[i];
    bool is_call = instruction->opcode == IR_CALL;
    const Model *model = is_call ? add_call(calls, node, instruction, carries_traits) : NULL;
    for (uint32_t j = is_call; j < instruction->operand_count; j++) {
      const IrFunction *taken = symbols_of_operand(symbols, function, instruction->operands[j]).function;
      if (!taken) continue;
      bool is_run = runs_argument(model, instruction, j - 1);
      add_link(calls, node, node_of(calls, taken), is_run && carries_traits ? LINK_INDIRECT : LINK_MENTION);
      if (!is_run) add_to_group(calls, taken, SLOT_PLAIN);
    }
  }
}

// In the Itanium ABI, each run of a vtable's slots follows a pointer to the class's type information.
static void add_table(Calls *calls, const IrGlobal *global) {
  bool is_vtable = g_str_has_prefix(global->symbol, "_ZTV") || g_str_has_prefix(global->symbol, "_ZTC");
  uint64_t first_slot = 2 * POINTER_BYTES;
  for (const IrInitial *initial = global->initials; initial && initial < global->initials + global->initial_count;
       initial++) {
    if (initial->constant.kind != IR_CONSTANT_ADDRESS) continue;
    const IrFunction *function = program_resolve(calls->program, global->unit, initial->constant.symbol).function;
    if (!function) {
      first_slot = initial->offset + POINTER_BYTES;
    } else if (is_vtable) {
      add_to_group(calls, function, (int64_t)(initial->offset - first_slot));
      add_to_group(calls, function, SLOT_ANY);
    } else {
      add_to_group(calls, function, SLOT_PLAIN);
    }
  }
}

static void add_unit(Calls *calls, const IrUnit *unit) {
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    IrSymbol own = unit->symbols[i];
    IrSymbol resolved = program_resolve(calls->program, unit, i);
    if (own.global && own.global == resolved.global) add_table(calls, own.global);
    if (!own.function || own.function != resolved.function) continue;
    Node *node = node_of(calls, own.function);
    node->traits.is_offered |= own.linkage != IR_LINK_INTERNAL && !(own.function->flags & IR_FUNCTION_PRIVATE);
    if (node->visit != calls->visit) add_body(calls, node);
    node->visit = calls->visit;
  }
}

static void spread_traits(Calls *calls) {
  __typeof__(calls->nodes) pending = calls->nodes;
  VECTOR_DETACH(pending);
  while (pending.count) {
    const Node *node = pending.items[--pending.count];
    for (const Link *link = node->in; link; link = link->next_in) {
      uint32_t traits = node->traits.traits & (link->kind == LINK_DIRECT ? ~0U : ~(uint32_t)TRAIT_DIRECT_GPU);
      if (link->kind == LINK_MENTION || !(traits & ~link->caller->traits.traits)) continue;
      link->caller->traits.traits |= traits;
      VECTOR_PUSH(pending, link->caller);
    }
  }
  VECTOR_FREE(pending);
}

static uint32_t traits_of_call(Calls *calls, const IrFunction *function, const IrInstruction *call) {
  const IrFunction *callee = symbols_of_operand(program_symbols(calls->program), function, call->operands[0]).function;
  if (callee) return node_of(calls, callee)->traits.traits;
  void *keys[2];
  uint32_t traits = 0;
  for (int i = keys_of_call(function, call, keys); i-- > 0;) {
    const Node *group = g_hash_table_lookup(calls->groups, keys[i]);
    if (group) traits |= group->traits.traits;
  }
  return traits;
}

static uint32_t count_sites(Calls *calls, const Node *node, uint32_t trait) {
  const IrFunction *function = node->function;
  if (!function || !(node->traits.traits & trait)) return 0;
  g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
  for (uint32_t i = 0; i < function->instruction_count; i++) {
    const IrInstruction *call = &function->instructions[i];
    if (call->opcode != IR_CALL || !(traits_of_call(calls, function, call) & trait)) continue;
    uint64_t place = call->span.line ? ((uint64_t)call->span.column << 32) + call->span.line : i;
    g_hash_table_add(places, GSIZE_TO_POINTER(place));
  }
  return g_hash_table_size(places);
}

Calls *calls_new(Program *program) {
  Calls *calls = g_new(Calls, 1);
  *calls = (Calls){program, arena_new(), g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL), .visit = 1};
  const GPtrArray *units = program_units(program);
  for (guint i = 0; i < units->len; i++) add_unit(calls, units->pdata[i]);
  spread_traits(calls);
  for (uint32_t i = 0; i < calls->nodes.count; i++) {
    Node *node = calls->nodes.items[i];
    node->traits.allocation_sites = count_sites(calls, node, TRAIT_ALLOCATES);
    node->traits.release_sites = count_sites(calls, node, TRAIT_RELEASES);
  }
  return calls;
}

void calls_free(Calls *calls) {
  g_hash_table_unref(calls->functions);
  g_hash_table_unref(calls->groups);
  VECTOR_FREE(calls->nodes);
  arena_free(calls->arena);
  g_free(calls);
}

const Traits *calls_traits(Calls *calls, const IrFunction *function) { return &node_of(calls, function)->traits; }

void calls_reach(Calls *calls, const IrFunction *function, GPtrArray *reached) {
  g_autoptr(GPtrArray) queue = g_ptr_array_new();
  Node *start = node_of(calls, function);
  start->visit = ++calls->visit;
  g_ptr_array_add(queue, start);
  for (guint i = 0; i < queue->len; i++) {
    const Node *node = queue->pdata[i];
    if (node->function) g_ptr_array_add(reached, (IrFunction *)node->function);
    for (const Link *link = node->out; link; link = link->next_out) {
      if (link->callee->visit != calls->visit) g_ptr_array_add(queue, link->callee);
      link->callee->visit = calls->visit;
    }
  }
}

void calls_targets(const Calls *calls, const IrFunction *caller, const IrInstruction *call, guint limit,
                   GPtrArray *targets) {
  guint before = targets->len;
  void *keys[2];
  for (int i = keys_of_call(caller, call, keys); i-- > 0;) {
    const Node *group = g_hash_table_lookup(calls->groups, keys[i]);
    for (const Link *link = group ? group->out : NULL; link && targets->len - before <= limit; link = link->next_out)
      g_ptr_array_add(targets, (IrFunction *)link->callee->function);
  }
  if (targets->len - before > limit) g_ptr_array_set_size(targets, (gint)before);
}
