// What the headers that bind to Python add.
#pragma once
#include "all.h"
#include "python.h"

namespace py = pybind11;
