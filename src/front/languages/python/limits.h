// Limits of the lowering of Python.
#pragma once

// `locals()` gives a function's variables by name only if it has no more than this.
#define LIMIT_PYTHON_LOCALS 64
// The parts of a dotted import whose packages are imported too.
#define LIMIT_PYTHON_IMPORT_PARTS 32
