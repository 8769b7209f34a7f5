// A unit as bytes, to pass from a worker to the analyser. The form is private to one build of seep.
#pragma once

#include "base/arena.h"
#include "ir/ir.h"

#include <glib.h>

GBytes *ir_serialize(const IrUnit *unit);
// Rebuilds a unit in `arena`, with strings interned in `strings`. NULL with `error` if the bytes are damaged.
IrUnit *ir_deserialize(GBytes *bytes, Arena *arena, GStringChunk *strings, GError **error);
