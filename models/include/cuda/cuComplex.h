/* Complex numbers as pairs, in single and double precision. */
#pragma once
#include "vector_functions.h"
#include <math.h>

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

#define SEEP_COMPLEX(C, T, f)                                                                                    \
  SEEP_HELPER C make_##C(T real, T imaginary) { return make_##T##2(real, imaginary); }                           \
  SEEP_HELPER T cuCreal##f(C a) { return a.x; }                                                                  \
  SEEP_HELPER T cuCimag##f(C a) { return a.y; }                                                                  \
  SEEP_HELPER T cuCabs##f(C a) { return hypot##f(a.x, a.y); }                                                    \
  SEEP_HELPER C cuConj##f(C a) { return make_##C(a.x, -a.y); }                                                   \
  SEEP_HELPER C cuCadd##f(C a, C b) { return make_##C(a.x + b.x, a.y + b.y); }                                   \
  SEEP_HELPER C cuCsub##f(C a, C b) { return make_##C(a.x - b.x, a.y - b.y); }                                   \
  SEEP_HELPER C cuCmul##f(C a, C b) { return make_##C(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }           \
  SEEP_HELPER C cuCfma##f(C a, C b, C c) { return cuCadd##f(cuCmul##f(a, b), c); }                               \
  SEEP_HELPER C cuCdiv##f(C a, C b) { return cuCmul##f(cuCmul##f(a, cuConj##f(b)), make_##C(1 / (b.x * b.x + b.y * b.y), 0)); }
SEEP_COMPLEX(cuFloatComplex, float, f)
SEEP_COMPLEX(cuDoubleComplex, double, )
SEEP_HELPER cuComplex make_cuComplex(float real, float imaginary) { return make_float2(real, imaginary); }
SEEP_HELPER cuDoubleComplex cuComplexFloatToDouble(cuComplex a) { return make_double2(a.x, a.y); }
SEEP_HELPER cuComplex cuComplexDoubleToFloat(cuDoubleComplex a) { return make_float2((float)a.x, (float)a.y); }
