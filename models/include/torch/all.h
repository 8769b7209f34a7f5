// A model of the C++ API of PyTorch 2.14, for reading extensions where PyTorch is not installed. An #include of any of
// its headers leads here or to a header that adds to this one; src/input/pytorch.c has the routes. Names that older
// versions had are kept.
#ifndef SEEP_TORCH_ALL
#define SEEP_TORCH_ALL
#include "../prelude/libstdcxx.h"

// Extensions rely on PyTorch's headers for these.
#include <algorithm>
#include <atomic>
#include <cassert>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <thread>
#include <unordered_set>
#include <variant>

#include "dispatch.h"
#include "pybind.h"
#include "unknown.h"
#endif
