// What the headers that bind to Python add.
#pragma once

// A file that uses PyTorch has had all.h precompiled. One that only lacks pybind11 may have its own use for these names.
#pragma push_macro("CHECK")
#pragma push_macro("LOG")
#include "all.h"
#pragma pop_macro("LOG")
#pragma pop_macro("CHECK")

#include "python.h"

namespace py = pybind11;
