/* The two 16-bit floating-point formats have the same interface, which these macros spell once. A
 * value is its 16 bits, and all arithmetic goes through float, so data flows as it does in the
 * toolkit. The conversions are pure functions without bodies. */
#pragma once
#include "vector_functions.h"

#define SEEP_NARROW static inline __host__ __device__
#define SEEP_CONVERSION __host__ __device__ __attribute__((const))

#define SEEP_NARROW_FROM(T, N) __host__ __device__ T(N value) : __x(seep_narrow##T((float)value)) {}
#define SEEP_NARROW_TO(N) __host__ __device__ operator N() const { return (N)(float)*this; }
#define SEEP_NARROW_INTEGER(T, N) SEEP_NARROW_FROM(T, N) SEEP_NARROW_TO(N)

#define SEEP_NARROW_ARITHMETIC(T, T2, op, name)                                                    \
  SEEP_NARROW T __h##name(T a, T b) { return T((float)a op(float) b); }                            \
  SEEP_NARROW T __h##name##_rn(T a, T b) { return __h##name(a, b); }                               \
  SEEP_NARROW T2 __h##name##2(T2 a, T2 b) { return T2(__h##name(a.x, b.x), __h##name(a.y, b.y)); }
#define SEEP_NARROW_COMPARISON(T, T2, op, name)                                                            \
  SEEP_NARROW bool __h##name(T a, T b) { return (float)a op(float) b; }                                    \
  SEEP_NARROW bool __hb##name##2(T2 a, T2 b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); }        \
  SEEP_NARROW T2 __h##name##2(T2 a, T2 b) { return T2(T(+__h##name(a.x, b.x)), T(+__h##name(a.y, b.y))); }

/* A build can switch the operators off. `pair` is 2 for those of a pair, and else empty. */
#define SEEP_NARROW_OPERATOR(T, op, function)                                    \
  SEEP_NARROW T operator op(const T &a, const T &b) { return function(a, b); }   \
  SEEP_NARROW T &operator op##=(T &a, const T &b) { return a = function(a, b); }
#define SEEP_NARROW_OPERATORS(T, pair)                                              \
  SEEP_NARROW_OPERATOR(T, +, __hadd##pair) SEEP_NARROW_OPERATOR(T, -, __hsub##pair) \
  SEEP_NARROW_OPERATOR(T, *, __hmul##pair) SEEP_NARROW_OPERATOR(T, /, __hdiv##pair) \
  SEEP_NARROW T operator-(const T &a) { return __hneg##pair(a); }
#define SEEP_NARROW_RELATION(T, op)                                                     \
  SEEP_NARROW bool operator op(const T &a, const T &b) { return (float)a op(float) b; }
#define SEEP_NARROW_RELATIONS(T)                                                     \
  SEEP_NARROW_RELATION(T, ==) SEEP_NARROW_RELATION(T, !=) SEEP_NARROW_RELATION(T, <) \
  SEEP_NARROW_RELATION(T, <=) SEEP_NARROW_RELATION(T, >) SEEP_NARROW_RELATION(T, >=)

#define SEEP_NARROW_ROUNDED(T, word, N, name, mode)                    \
  SEEP_NARROW T __##name##2##word##_##mode(N a) { return T(a); }       \
  SEEP_NARROW N __##word##2##name##_##mode(T a) { return (N)(float)a; }
#define SEEP_NARROW_CAST(T, word, N, name)                                                 \
  SEEP_NARROW_ROUNDED(T, word, N, name, rn) SEEP_NARROW_ROUNDED(T, word, N, name, rz)      \
  SEEP_NARROW_ROUNDED(T, word, N, name, rd) SEEP_NARROW_ROUNDED(T, word, N, name, ru)

/* T and T2 are the scalar and the pair; `word` is the format's name inside function names. */
#define SEEP_NARROW_FORMAT(T, T2, word)                                                                  \
  SEEP_CONVERSION unsigned short seep_narrow##T(float);                                                  \
  SEEP_CONVERSION float seep_widen##T(unsigned short);                                                   \
  struct __align__(2) T##_raw { unsigned short x; };                                                     \
  struct __align__(4) T2##_raw { unsigned short x, y; };                                                 \
  struct __align__(2) T {                                                                                \
    unsigned short __x;                                                                                  \
    T() = default;                                                                                       \
    __host__ __device__ constexpr T(const T##_raw &raw) : __x(raw.x) {}                                  \
    __host__ __device__ operator T##_raw() const { return {__x}; }                                       \
    __host__ __device__ operator float() const { return seep_widen##T(__x); }                            \
    SEEP_NARROW_FROM(T, float) SEEP_NARROW_FROM(T, double) SEEP_NARROW_TO(bool) SEEP_NARROW_TO(char)     \
    SEEP_NARROW_TO(signed char) SEEP_NARROW_TO(unsigned char)                                            \
    SEEP_NARROW_INTEGER(T, short) SEEP_NARROW_INTEGER(T, unsigned short) SEEP_NARROW_INTEGER(T, int)     \
    SEEP_NARROW_INTEGER(T, unsigned) SEEP_NARROW_INTEGER(T, long) SEEP_NARROW_INTEGER(T, unsigned long)  \
    SEEP_NARROW_INTEGER(T, long long) SEEP_NARROW_INTEGER(T, unsigned long long)                         \
  };                                                                                                     \
  struct __align__(4) T2 {                                                                               \
    T x, y;                                                                                              \
    T2() = default;                                                                                      \
    __host__ __device__ constexpr T2(const T &low, const T &high) : x(low), y(high) {}                   \
    __host__ __device__ T2(const T2##_raw &raw) : x(T##_raw{raw.x}), y(T##_raw{raw.y}) {}                \
    __host__ __device__ operator T2##_raw() const { return {x.__x, y.__x}; }                             \
  };                                                                                                     \
  SEEP_NARROW_ARITHMETIC(T, T2, +, add) SEEP_NARROW_ARITHMETIC(T, T2, -, sub)                            \
  SEEP_NARROW_ARITHMETIC(T, T2, *, mul) SEEP_NARROW_ARITHMETIC(T, T2, /, div)                            \
  SEEP_NARROW_COMPARISON(T, T2, ==, eq) SEEP_NARROW_COMPARISON(T, T2, !=, ne)                            \
  SEEP_NARROW_COMPARISON(T, T2, <, lt) SEEP_NARROW_COMPARISON(T, T2, <=, le)                             \
  SEEP_NARROW_COMPARISON(T, T2, >, gt) SEEP_NARROW_COMPARISON(T, T2, >=, ge)                             \
  SEEP_NARROW_CAST(T, word, int, int) SEEP_NARROW_CAST(T, word, unsigned, uint)                          \
  SEEP_NARROW_CAST(T, word, short, short) SEEP_NARROW_CAST(T, word, long long, ll)                       \
  SEEP_NARROW_CAST(T, word, float, float)                                                                \
  SEEP_NARROW T __hneg(T a) { return T(-(float)a); }                                                     \
  SEEP_NARROW T2 __hneg2(T2 a) { return T2(__hneg(a.x), __hneg(a.y)); }                                  \
  SEEP_NARROW T2 __h2div(T2 a, T2 b) { return __hdiv2(a, b); }                                           \
  SEEP_NARROW T __hmax(T a, T b) { return __hlt(a, b) ? b : a; }                                         \
  SEEP_NARROW T __hmin(T a, T b) { return __hlt(a, b) ? a : b; }                                         \
  SEEP_NARROW T __habs(T a) { return __hmax(a, __hneg(a)); }                                             \
  SEEP_NARROW T2 __hmax2(T2 a, T2 b) { return T2(__hmax(a.x, b.x), __hmax(a.y, b.y)); }                  \
  SEEP_NARROW T2 __hmin2(T2 a, T2 b) { return T2(__hmin(a.x, b.x), __hmin(a.y, b.y)); }                  \
  SEEP_NARROW T2 __habs2(T2 a) { return __hmax2(a, __hneg2(a)); }                                        \
  SEEP_NARROW T __hfma(T a, T b, T c) { return __hadd(__hmul(a, b), c); }                                \
  SEEP_NARROW T2 __hfma2(T2 a, T2 b, T2 c) { return __hadd2(__hmul2(a, b), c); }                         \
  SEEP_NARROW bool __hisnan(T a) { return __hne(a, a); }                                                 \
  SEEP_NARROW int __hisinf(T a) { return __builtin_isinf_sign((float)a); }                               \
  SEEP_NARROW T __float2##word(float a) { return T(a); }                                                 \
  SEEP_NARROW T __double2##word(double a) { return T(a); }                                               \
  SEEP_NARROW float __##word##2float(T a) { return a; }                                                  \
  SEEP_NARROW T2 make_##word##2(T low, T high) { return T2(low, high); }                                 \
  SEEP_NARROW T2 __halves2##word##2(T low, T high) { return T2(low, high); }                             \
  SEEP_NARROW T2 __##word##2##word##2(T a) { return T2(a, a); }                                          \
  SEEP_NARROW T2 __float2##word##2_rn(float a) { return T2(T(a), T(a)); }                                \
  SEEP_NARROW T2 __floats2##word##2_rn(float low, float high) { return T2(T(low), T(high)); }            \
  SEEP_NARROW T2 __float22##word##2_rn(float2 a) { return T2(T(a.x), T(a.y)); }                          \
  SEEP_NARROW float2 __##word##22float2(T2 a) { return make_float2(a.x, a.y); }                          \
  SEEP_NARROW T __low2##word(T2 a) { return a.x; }                                                       \
  SEEP_NARROW T __high2##word(T2 a) { return a.y; }                                                      \
  SEEP_NARROW T2 __low2##word##2(T2 a) { return T2(a.x, a.x); }                                          \
  SEEP_NARROW T2 __high2##word##2(T2 a) { return T2(a.y, a.y); }                                         \
  SEEP_NARROW T2 __lowhigh2highlow(T2 a) { return T2(a.y, a.x); }                                        \
  SEEP_NARROW float __low2float(T2 a) { return a.x; }                                                    \
  SEEP_NARROW float __high2float(T2 a) { return a.y; }                                                   \
  SEEP_NARROW unsigned short __##word##_as_ushort(T a) { return a.__x; }                                 \
  SEEP_NARROW short __##word##_as_short(T a) { return (short)a.__x; }                                    \
  SEEP_NARROW T __ushort_as_##word(unsigned short bits) { return T(T##_raw{bits}); }                     \
  SEEP_NARROW T __short_as_##word(short bits) { return T(T##_raw{(unsigned short)bits}); }               \
  SEEP_NARROW_ON_DEVICE(T, T2)

#ifdef __CUDA__
#define SEEP_NARROW_FUNCTION(T, T2, name, inner)                \
  SEEP_DEVICE T h##name(T a) { return T(inner((float)a)); }     \
  SEEP_DEVICE T2 h2##name(T2 a) { return T2(h##name(a.x), h##name(a.y)); }
#define SEEP_NARROW_SHUFFLE(T, Bits, name, Lane)                                                     \
  SEEP_DEVICE T name(unsigned lanes, T value, Lane lane, int width = 32) {                           \
    return __builtin_bit_cast(T, (Bits)name(lanes, (unsigned)__builtin_bit_cast(Bits, value), lane, width)); \
  }
#define SEEP_NARROW_LOAD(T, name) SEEP_DEVICE T name(const T *cell) { return *cell; }
#define SEEP_NARROW_STORE(T, name) SEEP_DEVICE void name(T *cell, T value) { *cell = value; }
#define SEEP_NARROW_ACCESS(T, Bits)                                                                        \
  SEEP_NARROW_SHUFFLE(T, Bits, __shfl_sync, int) SEEP_NARROW_SHUFFLE(T, Bits, __shfl_xor_sync, int)        \
  SEEP_NARROW_SHUFFLE(T, Bits, __shfl_up_sync, unsigned) SEEP_NARROW_SHUFFLE(T, Bits, __shfl_down_sync, unsigned) \
  SEEP_NARROW_LOAD(T, __ldg) SEEP_NARROW_LOAD(T, __ldcg) SEEP_NARROW_LOAD(T, __ldca) SEEP_NARROW_LOAD(T, __ldcs) \
  SEEP_NARROW_LOAD(T, __ldlu) SEEP_NARROW_LOAD(T, __ldcv) SEEP_NARROW_STORE(T, __stwb)                     \
  SEEP_NARROW_STORE(T, __stcg) SEEP_NARROW_STORE(T, __stcs) SEEP_NARROW_STORE(T, __stwt)                   \
  /* Adds the bit patterns: the sum is wrong, but the access and the flow of data are right. */            \
  SEEP_DEVICE T atomicAdd(T *cell, T value) {                                                              \
    return __builtin_bit_cast(T, __atomic_fetch_add((Bits *)cell, __builtin_bit_cast(Bits, value), __ATOMIC_RELAXED)); \
  }
#define SEEP_NARROW_ON_DEVICE(T, T2)                                                                \
  SEEP_NARROW_ACCESS(T, unsigned short) SEEP_NARROW_ACCESS(T2, unsigned)                            \
  SEEP_NARROW_FUNCTION(T, T2, sqrt, sqrtf) SEEP_NARROW_FUNCTION(T, T2, rsqrt, rsqrtf)               \
  SEEP_NARROW_FUNCTION(T, T2, exp, expf) SEEP_NARROW_FUNCTION(T, T2, exp2, exp2f)                   \
  SEEP_NARROW_FUNCTION(T, T2, log, logf) SEEP_NARROW_FUNCTION(T, T2, log2, log2f)                   \
  SEEP_NARROW_FUNCTION(T, T2, sin, sinf) SEEP_NARROW_FUNCTION(T, T2, cos, cosf)                     \
  SEEP_NARROW_FUNCTION(T, T2, tanh, tanhf) SEEP_NARROW_FUNCTION(T, T2, rcp, __frcp_rn)              \
  SEEP_NARROW_FUNCTION(T, T2, floor, floorf) SEEP_NARROW_FUNCTION(T, T2, ceil, ceilf)               \
  SEEP_NARROW_FUNCTION(T, T2, rint, rintf) SEEP_NARROW_FUNCTION(T, T2, trunc, truncf)
#else
#define SEEP_NARROW_ON_DEVICE(T, T2)
#endif
