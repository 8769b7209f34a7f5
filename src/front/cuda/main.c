// seep-cuda, the worker that seep starts for each file, in a scratch folder. It is the only program that loads LLVM. It
// also stands in front of the tools that measure spills, which so get a worker's limits and sandbox.
#include "front/cuda/compile.h"
#include "front/pool.h"
#include "front/worker/channel.h"
#include "front/worker/service.h"
#include "ir/serialize.h"

#include <stdlib.h>

enum { ARGUMENT_SCRATCH = SERVICE_ARGUMENT_COUNT, ARGUMENT_HEADERS, ARGUMENT_PRECOMPILED, ARGUMENT_COUNT };

static bool has_own_kernels(const IrUnit *unit) {
  for (uint32_t i = 0; i < unit->symbol_count; i++) {
    const IrFunction *function = unit->symbols[i].function;
    if (function && function->kernel && function->block_count && !g_str_has_prefix(function->name, "thrust::") &&
        !g_str_has_prefix(function->name, "cub::"))
      return true;
  }
  return false;
}

// A module that the user made may be empty, or lack the debug information that seep asks of its own.
static void add_unit(const IrUnit *unit, const LowerOptions *options, Outcome *outcome) {
  bool is_users = !options->is_well_formed;
  if (is_users && !unit->symbol_count) return;
  g_ptr_array_add(outcome->units, ir_serialize(unit));
  if (!is_users || unit->is_described) return;
  outcome_add_remark(
      outcome, (Remark){.scope = GAP_REGION,
                        .path = options->source_path,
                        .cause = "it lacks full debug information, so names and `// seep:` marks are missing and "
                                 "secrets may go unnoticed",
                        .remedy = unit->is_device ? "compile it with -O0 -g -Xclang -debug-info-kind=standalone, or "
                                                    "give seep the source"
                                                  : "compile it with -g -fstandalone-debug, or give seep the source"});
}

static bool add_module(const char *path, const LowerOptions *options, Outcome *outcome) {
  Arena *arena = arena_new();
  g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 16);
  g_autoptr(GError) error = NULL;
  const IrUnit *unit = lower_file(path, options, arena, strings, &error);
  if (unit)
    add_unit(unit, options, outcome);
  else
    outcome_add_file_gap(outcome, options->source_path, error->message,
                         "give seep the source, or a module made by clang 22 or older");
  bool has_kernels = unit && has_own_kernels(unit);
  arena_free(arena);
  return has_kernels;
}

static bool answer_job(int socket, GBytes *request, const Workplace *place) {
  g_auto(Job) job;
  job_init(&job);
  job_unpack(&job, request);
  // A module needs no compiler, and LLVM's readers were not written for hostile input.
  if (job.flags.language == LANGUAGE_MODULE && !service_confine(SANDBOX_READER)) return false;
  g_autoptr(Outcome) outcome = compile_job(&job, place, add_module);
  g_autoptr(GBytes) packed = outcome_pack(outcome);
  return channel_send_bytes(socket, packed);
}

static bool answer_tool(int socket, char **command) {
  g_autofree char *messages = NULL;
  int status = 0;
  return g_spawn_sync(NULL, command, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, &messages, &status, NULL) &&
         status == 0 && channel_send(socket, messages, strlen(messages));
}

static bool answer(int socket, char **arguments) {
  g_autoptr(GBytes) request = channel_receive(socket);
  if (!request) return false;
  if (!g_strcmp0(arguments[ARGUMENT_SCRATCH], POOL_TOOL_ARGUMENT))
    return answer_tool(socket, arguments + ARGUMENT_SCRATCH + 1);
  return g_strv_length(arguments) == ARGUMENT_COUNT &&
         answer_job(socket, request,
                    &(Workplace){arguments[ARGUMENT_SCRATCH], arguments[ARGUMENT_HEADERS],
                                 arguments[ARGUMENT_PRECOMPILED], strtoul(arguments[SERVICE_MEGABYTES], NULL, 10)});
}

int main(G_GNUC_UNUSED int count, char **arguments) { return service_run(arguments, SANDBOX_OFFLINE, answer); }
