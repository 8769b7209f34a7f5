// Reading and writing through addresses, with the labels of names applied on the way.
#pragma once

#include "rules/gpu/range.h"

// Where an address points. No base: nowhere that we know.
typedef struct {
  Atom *base;
  Term offset;
} Place;

// `rows` rows of `width` bytes, `pitch` apart; or one row, when those two are NULL.
typedef struct {
  Value address;
  Term width, pitch, rows;
} Region;

// These are in object.c.
Place memory_place(Machine *machine, const State *state, Term address);
// The object as this path sees it. It lasts until the state next changes.
const Object *memory_object(Machine *machine, const State *state, Atom *base);
Object *memory_own(Machine *machine, State *state, Atom *base);
// Adds a new object that holds `content`. `size` may be NULL.
Object *memory_create(Machine *machine, State *state, Atom *base, Term size, Content content);
// Calls `visit` for each address in a value, aggregates included.
typedef void AddressVisitor(void *context, Value address);
void value_visit_addresses(Value value, AddressVisitor *visit, void *context);
// Adds the bases of all that `value` leads to, through at most `depth` objects, to a set.
void memory_collect(Machine *machine, const State *state, Value value, uint32_t depth, GHashTable *bases);
// Whether any of the values leads to a live GPU buffer.
bool memory_leads_to_buffer(Machine *machine, const State *state, const Value *values, uint32_t count);
// Notes that we can no longer tell who holds the buffers that `value` leads to.
void memory_escape(Machine *machine, State *state, Value value);

// These are in load.c.
// What is at a range of an object, with no label applied and no use recorded.
Value memory_peek(Machine *machine, const State *state, Atom *base, Range range);
Value memory_load(Machine *machine, State *state, Value address, IrType type, const Context *here);
// A value that other threads have a say in.
Term memory_communal(Machine *machine);
// The joined content of a region, without a term.
Value memory_content(Machine *machine, const State *state, Region region);
// The joined content of a value and of all that it leads to.
Value memory_deep_content(Machine *machine, const State *state, Value value);
// `size` bytes of a value, from `offset`.
Value value_part(Machine *machine, Value whole, int64_t offset, int64_t size);
Value value_of_parts(Machine *machine, const Part *parts, uint32_t count);
// Remembers the first secret that the running kernel has in hand.
void memory_note_held(Machine *machine, Value value, const Context *here);
// What a label makes of data that is read through it.
Value value_labelled(Value value, const Origin *label);

// These are in store.c.
// False, with a verdict, if this is a buffer that is gone. `base` may be NULL.
bool memory_is_usable(Machine *machine, const State *state, Atom *base, const Context *here);
// The same, and records that the buffer is used.
bool memory_use(Machine *machine, State *state, Value address, const Context *here);
void memory_store(Machine *machine, State *state, Value address, Value value, int64_t size, const Context *here);
// Writes `content`, which needs no term, over a region.
void memory_fill(Machine *machine, State *state, Region region, Value content, Sureness sureness, const Context *here);
void memory_copy(Machine *machine, State *state, Region to, Region from, const Context *here);
// The bytes from an address to the end of its field or object.
Region memory_rest(Machine *machine, const State *state, Value address);
// The value as it is once assigned to a variable. A name on a pointer also speaks of what is there already.
Value memory_name(Machine *machine, State *state, Value value, IrType type, const IrVariable *variable,
                  const Context *here);
// Applies a label to what is at a range.
void memory_relabel(Machine *machine, State *state, Atom *base, Range range, const Origin *label, const Event *event);
// Applies the names of a global's members to what they hold.
void memory_name_members(Machine *machine, State *state, Atom *base, const Context *here);
const Event *memory_event(Machine *machine, const Context *here, Range range);

// The type of an address.
#define POINTER_TYPE ((IrType){IR_POINTER, 64})
