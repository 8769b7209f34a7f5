// The bytes that a verdict is about, as numbers that a report can draw.
#pragma once

#include "report/byte_map.h"
#include "rules/gpu/judge.h"

// Needs the verdict's scene. NULL for a fault that is not about bytes, or if no input is found to draw it for. The
// result lives in the study's arena.
const ByteMap *picture_take(Machine *machine, const Verdict *verdict);
