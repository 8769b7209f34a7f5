// Objects and their fields. `origin` is the cell of the instruction on whose behalf something is done.
#pragma once

#include "flow/objects/cell.h"

// Makes an object and puts it in `cell`, which is its origin.
ObjectId heap_new(Solver *solver, ObjectKind kind, CellId cell, const Api *type);
ObjectId heap_new_list(Solver *solver, CellId cell);
// A new cell that holds a new list of these elements.
CellId heap_list_of(Solver *solver, const CellId *elements, uint32_t count, CellId origin);
// The one object that stands for a library's name.
ObjectId heap_name(Solver *solver, const Api *api, CellId origin);
// A field's cell, which is made if it is new. KEY_ANY takes what is stored under unknown keys; KEY_ALL gives all
// fields.
CellId heap_field(Solver *solver, ObjectId object, KeyId key);
// The same, or 0 if it was never used.
CellId heap_known_field(const Solver *solver, ObjectId object, KeyId key);
// The object has all the fields of `parent` too.
void heap_inherit(Solver *solver, ObjectId object, ObjectId parent);
// Makes an object that is an instance of a class, or of a function that is called with `new`.
ObjectId heap_instantiate(Solver *solver, ObjectId of_class, CellId cell);

// Whether a field is one of the object's contents, as opposed to something private, or common to all such objects.
bool heap_is_element(const Solver *solver, ObjectId object, KeyId key);

// Reads a field of whatever is in `base`, now and later, into `into`.
void heap_get(Solver *solver, CellId base, KeyId key, CellId into, CellId origin);
// The same, into a new cell.
CellId heap_read(Solver *solver, CellId base, KeyId key, CellId origin);
// The same, for a method that is about to be called.
void heap_get_method(Solver *solver, CellId base, KeyId key, CellId into);
void heap_set(Solver *solver, CellId base, KeyId key, CellId value, CellId origin);
void heap_spread(Solver *solver, CellId base, CellId from);
// Reads or writes under a key that is computed.
void heap_access_keyed(Solver *solver, KeyedAccess access);
// Gives `into` what a library's name means when it is read from `holder`.
void heap_read_name(Solver *solver, const Api *api, ObjectId holder, CellId into);

// Tasks and watchers.
void heap_fire(Solver *solver, const Watcher *watcher, ObjectId object);
void heap_inherit_field(Solver *solver, uint32_t index, ObjectId parent);
void heap_resolve_key(Solver *solver, uint32_t index, uint32_t known_count);
void heap_materialise(Solver *solver, CellId base, uint32_t round);
