#include "rules/gpu/owner.h"

#include "ir/declaration.h"
#include "rules/gpu/pool.h"

void route_of(const Context *stack, Route *route) {
  Stop inward[G_N_ELEMENTS(route->stops)];
  uint32_t count = 0;
  for (; stack && stack->parent && count < G_N_ELEMENTS(inward) - 1; stack = stack->parent) {
    const IrFunction *caller = stack->parent->function;
    if (stack->at && caller && !(caller->flags & IR_FUNCTION_SYSTEM) && stack->at->span.line)
      inward[count++] = (Stop){stack->at->span, caller, stack->function, stack->parent->depth};
  }
  for (route->count = 0; count;) route->stops[route->count++] = inward[--count];
}

bool owner_is_wrapper(Study *study, const IrFunction *function) {
  const Traits *traits = program_traits(study->program, function);
  return traits->allocation_sites <= 1 && !(traits->traits & TRAIT_LAUNCHES) &&
         !study_plan(study, function)->names_secret;
}

const char *owner_class(const IrFunction *function) {
  uint32_t object = pool_object_parameter(function);
  return object == IR_NONE ? NULL : function->parameters[object].record;
}

// The depth of the innermost call that is running at both places; 0 if they are in different calls of a library.
static uint32_t common_depth(const Context *a, const Context *b) {
  while (a && b && a != b) {
    if (a->depth >= b->depth)
      a = a->parent;
    else
      b = b->parent;
  }
  return a && b ? a->depth : 0;
}

static bool is_loss(Fault fault) {
  return fault == FAULT_LEAK || fault == FAULT_ABANDONED || fault == FAULT_SYMBOL || fault == FAULT_SHARED ||
         fault == FAULT_LOCAL || fault == FAULT_REGISTER;
}

static void add_exit(const Study *study, const Verdict *verdict, Route *route) {
  const IrFunction *function = verdict->stack->function;
  if (!function || !function->block_count || function->flags & IR_FUNCTION_SYSTEM) return;
  Span span = verdict->exit;
  if (span.path != function->span.path || span.line < function->span.line || span.line > function->last_line)
    span = (Span){function->span.path, function->last_line, 0};
  if (verdict->fault == FAULT_STALE_RETURN)
    span = declaration_find_return(span, function->last_line, study->options->overlay);
  route->stops[route->count++] = (Stop){span, function, NULL, verdict->stack->depth};
}

static void ensure_stop(const Context *stack, Route *route) {
  const IrFunction *function = NULL;
  Span span = context_span(stack, &function);
  if (!route->count) route->stops[route->count++] = (Stop){span, function, NULL, 1};
}

void owner_find(Study *study, const Verdict *verdict, Ownership *ownership) {
  Route *obtained = &ownership->obtained;
  Route *ended = &ownership->ended;
  route_of(verdict->obtained, obtained);
  route_of(verdict->stack, ended);
  if (is_loss(verdict->fault) || verdict->fault == FAULT_STALE_RETURN) add_exit(study, verdict, ended);
  ensure_stop(verdict->stack, ended);
  ownership->place = ended->count - 1;
  ownership->owner = ownership->top_depth = 0;
  // What happens on the chip is the kernel's own fault, whoever launches it.
  for (const Context *stack = verdict->stack; !verdict->obtained && stack; stack = stack->parent)
    if (stack->function && stack->function->unit->is_device && !stack->at && stack->parent)
      ownership->top_depth = stack->depth;
  if (!verdict->obtained) return;
  ensure_stop(verdict->obtained, obtained);
  uint32_t common = common_depth(
      verdict->obtained->parent,
      is_loss(verdict->fault) || verdict->fault == FAULT_STALE_RETURN ? verdict->stack : verdict->stack->parent);
  uint32_t owner = obtained->count - 1;
  // A wrapper that throws between its allocation and its return loses the buffer itself.
  uint32_t floor = verdict->is_exception && verdict->failure
                       ? MAX(common, common_depth(verdict->obtained->parent, verdict->failure->parent))
                       : common;
  while (owner && obtained->stops[owner].depth > floor && owner_is_wrapper(study, obtained->stops[owner].function))
    owner--;
  const char *own_class = owner_class(obtained->stops[owner].function);
  for (; ownership->place && !is_loss(verdict->fault) && verdict->fault < FAULT_REGISTER &&
         ended->stops[ownership->place].depth > common;
       ownership->place--) {
    const IrFunction *function = ended->stops[ownership->place].function;
    bool is_owners = obtained->stops[owner].depth > common && own_class && owner_class(function) == own_class;
    if (is_owners || program_traits(study->program, function)->release_sites > 1) break;
  }
  ownership->owner = owner;
  ownership->top_depth = common;
}

Span owner_early_release(Study *study, const Verdict *verdict) {
  Route route;
  route_of(verdict->earlier, &route);
  ensure_stop(verdict->earlier, &route);
  uint32_t common = common_depth(verdict->earlier->parent, verdict->stack->parent);
  uint32_t stop = route.count - 1;
  while (stop && route.stops[stop].depth > common &&
         program_traits(study->program, route.stops[stop].function)->release_sites <= 1)
    stop--;
  return route.stops[stop].span;
}

const char *owner_name(const Verdict *verdict, const Ownership *ownership) {
  const Site *site = verdict->site;
  if (!site) return NULL;
  if (site->variable) return site->variable->name;
  if (site->global) return site->global->symbol;
  if (verdict->obtained != site->stack) return NULL;
  for (uint32_t stop = ownership->owner; stop < ownership->obtained.count; stop++)
    for (uint32_t i = 0; i < site->name_count; i++)
      if (site->names[i].function == ownership->obtained.stops[stop].function) return site->names[i].name;
  return site->name_count ? site->names[site->name_count - 1].name : NULL;
}
