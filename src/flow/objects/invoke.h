// Calls: finding what is called, and passing arguments and results.
#pragma once

#include "flow/objects/cell.h"

// Records a call whose arguments are in Solver.arguments, and resolves it as its callee becomes known.
CallId invoke_add(Solver *solver, Call call);
// If `callee` is called on `receiver`, calls the method whose name was computed for it, and returns true.
bool invoke_name_method(Solver *solver, CellId callee, CellId receiver, KeyId method);
// The cell of one of a call's results, which is made if it is new.
CellId invoke_result(Solver *solver, CallId call, uint32_t index);
// Calls a getter, setter or iterator on `holder` or its instances, and gives the result's cell. `argument` may be 0.
CellId invoke_accessor(Solver *solver, CellId holder, CellId function, CellId argument, CellId origin);
// The cell of a class's instances. If the package makes none, one is made as unknown code would make it.
CellId invoke_some_instance(Solver *solver, ObjectId of_class);
// Whether no function, class or row is known for a call.
bool invoke_is_unexplained(const Call *call);
// Gives each call that nothing explains a result that is derived from what it was given.
void invoke_finish(Solver *solver);

// Tasks and watchers.
void invoke_object(Solver *solver, CallId id, ObjectId callee);
void invoke_describe_method(Solver *solver, CallId id);
void invoke_keep_decorated(Solver *solver, CallId id);
void invoke_default_constructor(Solver *solver, CallId id);
void invoke_unknown(Solver *solver, CallId id);
void invoke_root(Solver *solver, ObjectId function);
