#include "rules/gpu/machine.h"
#include "rules/gpu/tensor/tensor.h"

enum { CHECK_EVERY_STEPS = 4096, TERMS_PER_STEP = 16 };

static void dossier_free(gpointer pointer) {
  Dossier *dossier = pointer;
  if (dossier->plan) plan_free(dossier->plan);
  g_free(dossier);
}

static bool names_secret(const GPtrArray *units) {
  for (guint i = 0; i < units->len; i++) {
    const IrUnit *unit = units->pdata[i];
    for (uint32_t j = 0; j < unit->variable_count; j++)
      if (ir_label_is_secret(unit->variables[j].label)) return true;
  }
  return false;
}

static GHashTable *find_managers(Program *program) {
  GHashTable *managers = g_hash_table_new(NULL, NULL);
  const GPtrArray *functions = program_functions(program);
  for (guint i = 0; i < functions->len; i++) {
    const IrFunction *function = functions->pdata[i];
    if (function->parameter_count && function->parameters[0].is_this &&
        program_traits(program, function)->allocation_sites > 1)
      g_hash_table_add(managers, (gpointer)function->parameters[0].record);
  }
  return managers;
}

Study *study_new(Program *program, const GpuOptions *options, Report *report) {
  Study study = {.program = program,
                 .options = options,
                 .report = report,
                 .summaries = summaries_new(program),
                 .arena = arena_new(),
                 .dossiers = g_hash_table_new_full(NULL, NULL, NULL, dossier_free),
                 .origins = g_hash_table_new(NULL, NULL),
                 .reads = g_hash_table_new(NULL, NULL),
                 .reached = g_hash_table_new(NULL, NULL),
                 .extension = extension_new(program),
                 .managers = find_managers(program),
                 .names_secret = names_secret(program_units(program)),
                 .wiped_symbols = g_hash_table_new(NULL, NULL),
                 .symbol_findings = g_hash_table_new(NULL, NULL)};
  if (options->timeout_seconds)
    study.deadline = g_get_monotonic_time() + ((int64_t)options->timeout_seconds * G_USEC_PER_SEC);
  return g_memdup2(&study, sizeof study);
}

void study_free(Study *study) {
  extension_free(study->extension);
  summaries_free(study->summaries);
  arena_free(study->arena);
  g_hash_table_unref(study->dossiers);
  g_hash_table_unref(study->origins);
  g_hash_table_unref(study->reached);
  g_hash_table_unref(study->reads);
  g_hash_table_unref(study->managers);
  g_hash_table_unref(study->wiped_symbols);
  g_hash_table_unref(study->symbol_findings);
  g_free(study);
}

Dossier *study_dossier(Study *study, const IrFunction *function) {
  Dossier *dossier = g_hash_table_lookup(study->dossiers, function);
  if (!dossier) g_hash_table_insert(study->dossiers, (gpointer)function, dossier = g_new0(Dossier, 1));
  return dossier;
}

const Plan *study_plan(Study *study, const IrFunction *function) {
  Dossier *dossier = study_dossier(study, function);
  if (!dossier->plan) dossier->plan = plan_new(study->program, function);
  return dossier->plan;
}

uint32_t study_traits(Study *study, const IrFunction *function) {
  return program_traits(study->program, function)->traits;
}

const Origin *study_label(Study *study, const IrVariable *variable) {
  static const OriginKind kinds[] = {[IR_LABEL_SECRET_NAME] = ORIGIN_NAME,
                                     [IR_LABEL_SECRET_DECLARED] = ORIGIN_DECLARED,
                                     [IR_LABEL_PUBLIC_NAME] = ORIGIN_PUBLIC,
                                     [IR_LABEL_PUBLIC_DECLARED] = ORIGIN_PUBLIC,
                                     [IR_LABEL_MEASURE] = ORIGIN_MEASURE};
  if (!variable || variable->label == IR_LABEL_NONE) return NULL;
  Origin *origin = g_hash_table_lookup(study->origins, variable);
  if (origin) return origin;
  origin = arena_copy(study->arena, &(Origin){kinds[variable->label], variable->name, variable->span}, sizeof *origin);
  g_hash_table_insert(study->origins, (gpointer)variable, origin);
  return origin;
}

static guint context_hash(gconstpointer pointer) {
  const Context *context = pointer;
  uint64_t hash = ((uintptr_t)context->parent * 31) + ((uintptr_t)context->at * 131) + (uintptr_t)context->function +
                  context->round;
  return (guint)((hash * UINT64_C(0x9e3779b97f4a7c15)) >> 32);
}

static gboolean context_equal(gconstpointer left, gconstpointer right) {
  const Context *a = left;
  const Context *b = right;
  return a->parent == b->parent && a->at == b->at && a->function == b->function && a->round == b->round;
}

static void release_pristine(gpointer object) { object_release(object); }

Machine *machine_new(Study *study, bool is_library) {
  Machine *machine = g_new0(Machine, 1);
  machine->study = study;
  machine->terms = terms_new();
  machine->arena = terms_arena(machine->terms);
  machine->is_library = is_library;
  machine->stream = AGENT_HOST;
  machine->survey = study->extension ? survey_new() : NULL;
  machine->contexts = g_hash_table_new(context_hash, context_equal);
  machine->pristine = g_hash_table_new_full(NULL, NULL, NULL, release_pristine);
  machine->verdict_keys = g_hash_table_new(g_str_hash, g_str_equal);
  GHashTable **plain[] = {&machine->aliases,        &machine->reads,        &machine->wiped_sites,
                          &machine->released_sites, &machine->failed_calls, &machine->written_sites,
                          &machine->initialisers,   &machine->secret_sites, &machine->records};
  for (size_t i = 0; i < G_N_ELEMENTS(plain); i++) *plain[i] = g_hash_table_new(NULL, NULL);
  return machine;
}

void machine_free(Machine *machine) {
  GHashTable *tables[] = {machine->contexts,      machine->pristine,     machine->verdict_keys,   machine->aliases,
                          machine->reads,         machine->wiped_sites,  machine->released_sites, machine->failed_calls,
                          machine->written_sites, machine->initialisers, machine->secret_sites,   machine->records};
  for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) g_hash_table_unref(tables[i]);
  VECTOR_FREE(machine->scopes);
  VECTOR_FREE(machine->counters);
  VECTOR_FREE(machine->log);
  VECTOR_FREE(machine->agents);
  VECTOR_FREE(machine->verdicts);
  VECTOR_FREE(machine->gaps);
  VECTOR_FREE(machine->attempts);
  survey_free(machine->survey);
  terms_free(machine->terms);
  g_free(machine);
}

bool machine_spend(Machine *machine, uint32_t steps, const Context *context) {
  if (machine->is_stopped) return false;
  steps += terms_take_work(machine->terms, TERMS_PER_STEP);
  bool is_checked = (machine->steps + steps) / CHECK_EVERY_STEPS != machine->steps / CHECK_EVERY_STEPS;
  machine->steps += steps;
  if (is_checked && machine->study->deadline && g_get_monotonic_time() > machine->study->deadline)
    machine->is_out_of_time = true;
  machine->is_stopped = machine->steps > machine->step_limit || machine->is_out_of_time ||
                        arena_size(machine->arena) >> 20 > LIMIT_ENTRY_MEGABYTES;
  if (machine->is_stopped) machine->stopped_at = context;
  return !machine->is_stopped;
}

void machine_gap(Machine *machine, const Context *context, const char *cause, const char *remedy) {
  const IrFunction *function = NULL;
  Span span = context_span(context, &function);
  VECTOR_EACH (gap, machine->gaps)
    if (span_equal(gap->span, span) && g_str_equal(gap->cause, cause)) return;
  VECTOR_PUSH(machine->gaps, (Gap){GAP_REGION, span, function ? function->name : NULL, cause, remedy});
}

const Origin *machine_origin(Machine *machine, OriginKind kind, const char *name, const Context *context) {
  return arena_copy(machine->arena, &(Origin){kind, name, context_span(context, NULL)}, sizeof(Origin));
}

static const Context *intern_context(Machine *machine, Context draft) {
  Context *context = g_hash_table_lookup(machine->contexts, &draft);
  if (context) return context;
  context = arena_copy(machine->arena, &draft, sizeof draft);
  g_hash_table_add(machine->contexts, context);
  const Context *parent = draft.parent;
  if (draft.round)
    context->stack = parent ? parent->stack : context_enter(machine, NULL, NULL, draft.function);
  else
    context->stack =
        parent && parent->stack != parent ? context_enter(machine, parent->stack, draft.at, draft.function) : context;
  return context;
}

const Context *context_enter(Machine *machine, const Context *parent, const IrInstruction *at,
                             const IrFunction *function) {
  return intern_context(
      machine, (Context){.parent = parent, .at = at, .function = function, .depth = parent ? parent->depth + 1 : 1});
}

const Context *context_round(Machine *machine, const Context *parent, const IrFunction *function, uint64_t round) {
  return intern_context(
      machine,
      (Context){.parent = parent, .function = function, .round = round + 1, .depth = parent ? parent->depth : 1});
}

Span context_span(const Context *context, const IrFunction **function) {
  const Context *stack = context->stack;
  while (stack->parent &&
         (!stack->at || !stack->parent->function || stack->parent->function->flags & IR_FUNCTION_SYSTEM))
    stack = stack->parent;
  if (function) *function = stack->parent ? stack->parent->function : stack->function;
  if (stack->parent) return stack->at->span;
  return stack->function ? stack->function->span : (Span){0};
}

Atom *machine_object(Machine *machine, const void *key, Site site) {
  Atom *base = atom_keyed(machine->terms, ATOM_OBJECT, key, site.kind);
  if (!base->payload) base->payload = arena_copy(machine->arena, &site, sizeof site);
  return base;
}

// All dynamic shared arrays of one launch start at one address, which is named after the first that it uses.
static const void *dynamic_shared_key(Machine *machine) {
  uint32_t launch = 0;
  VECTOR_EACH (scope, machine->scopes)
    if (scope->kind == SCOPE_GRID) launch = scope->clock;
  return atom_keyed(machine->terms, ATOM_UNKNOWN, machine, launch);
}

Value machine_global(Machine *machine, const IrGlobal *global) {
  bool on_gpu = global->space != IR_SPACE_HOST && global->space != IR_SPACE_SHARED && global->variable;
  const void *key = global->space == IR_SPACE_SHARED && !global->is_defined ? dynamic_shared_key(machine) : global;
  Value address = value_of_address(machine_object(
      machine, key, (Site){.kind = SITE_GLOBAL, .on_gpu = on_gpu, .global = global, .variable = global->variable}));
  address.label = study_label(machine->study, global->variable);
  address.place = global->variable;
  return address;
}

Value machine_symbol(Machine *machine, const IrUnit *unit, uint32_t symbol) {
  IrSymbol target = program_resolve(machine->study->program, unit, symbol);
  if (!target.function) return machine_global(machine, target.global);
  return value_of_address(
      machine_object(machine, target.function, (Site){.kind = SITE_FUNCTION, .function = target.function}));
}

// Constant folding turns `&config.key` into an offset, so the member's name is looked up here.
static void name_member(Machine *machine, Value *address, int64_t offset) {
  const IrGlobal *global = base_site(address_base(address->term))->global;
  for (uint32_t i = 0; global && offset && i < global->member_count; i++) {
    const IrMember *member = &global->members[i];
    if ((uint64_t)offset - member->offset >= member->variable->size) continue;
    address->place = member->variable;
    if (member->variable->label) address->label = study_label(machine->study, member->variable);
  }
}

Value machine_constant(Machine *machine, const IrUnit *unit, const IrConstant *constant) {
  if (constant->kind == IR_CONSTANT_INTEGER) return machine_number(machine, constant->value);
  if (constant->kind == IR_CONSTANT_ADDRESS) {
    Value address = machine_symbol(machine, unit, constant->symbol);
    if (constant->value) address.place = NULL;
    name_member(machine, &address, constant->value);
    address.term = term_offset(machine->terms, address.term, constant->value);
    return address;
  }
  Term term =
      atom_derived(machine->terms, ATOM_APPLY, machine_term(machine, constant->kind), NULL, constant->value)->term;
  return (Value){.term = term, .content = constant->kind == IR_CONSTANT_OTHER ? CONTENT_FILL : CONTENT_UNWRITTEN};
}

Value machine_number(Machine *machine, int64_t number) {
  return (Value){.term = machine_term(machine, MAX(number, -INT64_MAX)),
                 .content = number ? CONTENT_FILL : CONTENT_ZERO};
}

Value machine_unknown(Machine *machine, AtomKind kind, const Context *context, int64_t which, Content content) {
  return (Value){.term = atom_keyed(machine->terms, kind, context, which)->term, .content = content};
}
