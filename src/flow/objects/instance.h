// Turns a function, in one calling context, into cells, edges and watchers.
#pragma once

#include "flow/objects/cell.h"

// Makes an instance's cells, and schedules its body. It is a copy for the call at `called_at`, unless that is 0.
InstanceId instance_new(Solver *solver, Code *code, uint32_t symbol, InstanceId outer, CellId called_at);
CellId instance_result(Solver *solver, InstanceId instance, uint32_t index);

// Tasks and watchers.
void instance_run(Solver *solver, InstanceId id);
void instance_apply_type(Solver *solver, CellId typed, ObjectId type);
