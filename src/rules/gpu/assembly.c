// Inline PTX. Operands come in the order in which the text names its inputs, so an address is first.
#include "rules/gpu/memory.h"
#include "rules/gpu/onchip.h"

#include <stdlib.h>
#include <string.h>

enum { COPY_BYTES = 16 };

// The bytes that an instruction such as `st.volatile.v4.u32` moves; 0 if it does not say.
static int64_t width_of(const char *instruction) {
  g_autofree char *opcode = g_strndup(instruction, strcspn(instruction, " \t["));
  g_auto(GStrv) words = g_strsplit(opcode, ".", -1);
  int64_t lanes = 1;
  int64_t bits = 0;
  for (char **word = words; *word; word++) {
    if (!**word || !g_ascii_isdigit((*word)[1])) continue;
    if (**word == 'v') lanes = strtol(*word + 1, NULL, 10);
    if (strchr("busf", **word)) bits = strtol(*word + 1, NULL, 10);
  }
  return lanes > 0 && lanes <= 8 && bits > 0 && bits <= 128 ? lanes * bits / 8 : 0;
}

// The one instruction of the text that starts with `opcode`, or NULL if there is none or more than one.
static const char *find_instruction(const char *text, const char *opcode) {
  const char *found = NULL;
  for (const char *at = strstr(text, opcode); at; at = strstr(at + 1, opcode)) {
    if (at != text && (g_ascii_isalnum(at[-1]) || at[-1] == '.')) continue;
    if (found) return NULL;
    found = at;
  }
  return found;
}

static void copy(Machine *machine, const Call *call, State *state, const char *instruction) {
  const char *last = strstr(instruction, "],");
  last = last ? strstr(last + 1, "],") : NULL;
  int64_t written = last ? strtol(last + 2, NULL, 10) : 0;
  Term width = machine_term(machine, written > 0 ? written : COPY_BYTES);
  if (written <= 0 && call->count > 2) width = call->arguments[2].term;
  memory_copy(machine, state, (Region){call->arguments[0], width}, (Region){call->arguments[1], width}, call->context);
}

bool assembly_run(Machine *machine, const Call *call, State *state) {
  if (!call->function || !g_str_has_prefix(call->function->name, "asm:")) return false;
  const char *text = call->function->name + strlen("asm:");
  bool has_address = call->count && address_known_base(call->arguments[0].term);
  bool is_plain = has_address && !strchr(text, '+') && !strchr(text, '@');
  const char *store = find_instruction(text, "st.");
  const char *load = find_instruction(text, "ld.");
  const char *asynchronous = find_instruction(text, "cp.async.c");
  machine->may_have_waited |= strstr(text, "bar") != NULL;
  Value inputs = {.content = CONTENT_ZERO};
  for (uint32_t i = has_address; i < call->count; i++) value_absorb(&inputs, call->arguments[i]);
  state->result = machine_unknown(machine, call->count ? ATOM_INPUT : ATOM_UNKNOWN, call->context, 0, CONTENT_TABLE);
  if (strstr(text, "%dynamic_smem_size")) {
    state->result.term = onchip_dynamic_size(machine);
  } else if (strstr(text, "bar.sync") || strstr(text, "barrier.sync")) {
    if (machine->scopes.count) VECTOR_PUSH(machine->log, (Access){.kind = ACCESS_BARRIER});
  } else if (asynchronous && is_plain && call->count >= 2) {
    copy(machine, call, state, asynchronous);
  } else if (store && !load && is_plain && width_of(store)) {
    machine->store_flags = PIECE_KEPT;
    memory_fill(machine, state, (Region){call->arguments[0], machine_term(machine, width_of(store))}, inputs, SURE_YES,
                call->context);
    machine->store_flags = 0;
  } else if (load && !store && is_plain && width_of(load) == ir_type_size(call->type)) {
    state->result = memory_load(machine, state, call->arguments[0], call->type, call->context);
  } else if (strstr(text, "cvta") && !strchr(text, '[') && has_address) {
    state->result = call->arguments[0];
  } else if (strchr(text, '[') && !(load && !store) && !strstr(text, "ldmatrix") && !strstr(text, "prefetch")) {
    return false;
  } else {
    for (uint32_t i = 0; i < call->count; i++)
      value_absorb(&state->result, memory_deep_content(machine, state, call->arguments[i]));
  }
  return true;
}
