// Which #include lines lead to seep's model of PyTorch (models/include/torch/), and to which of its headers.
#pragma once

#include <stdbool.h>

typedef enum {
  ROUTE_PYTORCH,  // The name is PyTorch's, so the model is read even where PyTorch is installed.
  ROUTE_BINDING,  // It is Python's or pybind11's: the same, in a file that uses PyTorch.
  ROUTE_POSSIBLE, // It may as well be the project's own.
  ROUTE_BLOCKS,   // It is CUB's: the model is read in a file that uses PyTorch, and no more of CUB than the model has.
} RouteKind;

// Whatever its kind, a route is taken where no file has the name.
typedef struct {
  const char *names;  // An extended shell pattern.
  const char *header; // Under models/include/.
  RouteKind kind;
} Route;

// NULL if the included name has nothing to do with PyTorch.
const Route *pytorch_route(const char *name);
bool pytorch_owns(const char *name);
// Whether a source text uses more of CUB or Thrust than the model has.
bool pytorch_needs_real_cub(const char *text);
