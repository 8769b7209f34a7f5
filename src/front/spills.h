// Asks ptxas how many bytes of registers a kernel spills. Nothing is run until the first question. Thread-safe.
#pragma once

#include "front/front.h"
#include "front/job.h"
#include "front/store.h"
#include "front/toolkit.h"
#include "ir/ir.h"

typedef struct Spills Spills;

// `options` and `store` must outlive the result. NULL, which knows no sizes, where there is no ptxas.
Spills *spills_new(const FrontOptions *options, const Store *store, const Toolkit *toolkit);
void spills_free(Spills *spills);
// Says which job a device unit came from, before any question. Both must outlive `spills`.
void spills_add_unit(Spills *spills, const IrUnit *unit, const Job *job);
// The bytes of spill stores in a kernel and the functions that it calls, or IR_NONE if that cannot be measured.
uint32_t spills_measure(Spills *spills, const IrFunction *kernel);
// False once measuring the unit has failed in a way that may not happen next time.
bool spills_are_repeatable(const Spills *spills, const IrUnit *unit);
// Adds the programs that measure.
void spills_add_tools(const Spills *spills, GChecksum *sum);
