// Linking. A folder may hold many programs: each `main` is linked with the units that it uses, and what no `main`
// reaches is grouped into libraries. A Program is used by one thread at a time; programs share only read-only units.
#pragma once

#include "ir/ir.h"
#include "model/model.h"
#include "reach/reach.h"

typedef struct Program Program;

// Returns the programs (a GPtrArray that frees them) in a stable order. `units` holds IrUnit pointers and must outlive
// it. Programs that never touch the GPU are left out.
GPtrArray *programs_link(const GPtrArray *units, const Models *models);

// Frees the tables that the functions below build on first use, and with them all that those returned. A caller with
// many programs calls it when done with each.
void program_trim(Program *program);

// Where the program's graphs are searched. NULL at first.
void program_set_engine(Program *program, ReachEngine *engine);
ReachEngine *program_engine(const Program *program);

// The program's `main`, or NULL for a library.
const IrFunction *program_main(const Program *program);
// The program's units (IrUnit), host and device.
const GPtrArray *program_units(const Program *program);
const Models *program_models(const Program *program);

// What a symbol of a unit stands for: its definition in this program, else one declaration that is the same for every
// unit. A host shadow of a device variable gives the device's variable. Takes constant time.
IrSymbol program_resolve(const Program *program, const IrUnit *unit, uint32_t symbol);
// The kernel that a host stub launches, or NULL if its device side is not there.
const IrFunction *program_kernel(const Program *program, const IrFunction *stub);
// The kernel with this symbol, or NULL.
const IrFunction *program_kernel_named(const Program *program, const char *symbol);
// models_find, remembered.
const Model *program_model(Program *program, const IrFunction *function);

// The user's host functions with bodies that this program answers for (IrFunction), in source order: for a `main`, all
// that it may reach (through calls, taken addresses and tables); for a library, all that no `main` reaches.
const GPtrArray *program_functions(const Program *program);

// Whether no earlier program has this function too, so that code which many programs share is checked on its own once.
bool program_is_first_with(const Program *program, const IrFunction *function);

// What a function may do, itself or through anything that it calls. An indirect call may reach each function with the
// same machine signature whose address is taken. A launch does not count as a call of the kernel.
enum {
  TRAIT_GPU = 1 << 0,       // Calls a MODEL_GPU row.
  TRAIT_ALLOCATES = 1 << 1, // GPU memory, as for the next.
  TRAIT_RELEASES = 1 << 2,
  TRAIT_LAUNCHES = 1 << 3,
  TRAIT_COPIES = 1 << 4, // By a MODEL_GPU row, as for the next; a MODEL_KEPT fill counts too.
  TRAIT_FILLS = 1 << 5,
  TRAIT_THROWS = 1 << 6,       // A `throw` in the user's code.
  TRAIT_NOT_COMPILED = 1 << 7, // Is, or reaches, a function that did not compile.
  TRAIT_DIRECT_GPU = 1 << 8,   // TRAIT_GPU, by direct calls alone.
  TRAIT_TENSOR = 1 << 9,       // Calls an EFFECT_TENSOR row.
};

typedef struct {
  uint32_t traits;
  uint32_t allocation_sites,
      release_sites; // Its own calls that have TRAIT_ALLOCATES or TRAIT_RELEASES, by distinct span.
  bool is_called;    // Some other function of the program calls it or takes its address.
  bool is_offered;   // A library's user could call it: not internal, not private.
} Traits;

// Also answers for declarations, from their rows.
const Traits *program_traits(Program *program, const IrFunction *function);
// The user's non-constant globals (IrGlobal, resolved) that a function or its callees name, launched kernels included.
const GPtrArray *program_globals_used(Program *program, const IrFunction *function);
// Whether anything may change a global. Passing it as the source of a modelled copy, or as a pointer to const, does
// not.
bool program_global_is_written(Program *program, const IrGlobal *global);
