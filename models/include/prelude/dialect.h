/* What nvcc accepts and clang does not. Functions are templates, so that any of the program's own, or of a later
 * clang, is preferred to them. */
#ifndef SEEP_PRELUDE_DIALECT
#define SEEP_PRELUDE_DIALECT

#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#endif
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __CUDACC_RELAXED_CONSTEXPR__ 1

/* The arithmetic of device code is there for host code too. */
template <class A, class B>
using __seep_common = typename std::enable_if<(std::is_arithmetic<A>::value || std::is_enum<A>::value) &&
                                                  (std::is_arithmetic<B>::value || std::is_enum<B>::value),
                                              decltype(A() + B())>::type;
#define SEEP_HOST_EXTREMES(least, greatest, Result)                                                                    \
  template <class A, class B> static inline __host__ Result least(A a, B b) {                                          \
    return (Result)b < (Result)a ? (Result)b : (Result)a;                                                              \
  }                                                                                                                    \
  template <class A, class B> static inline __host__ Result greatest(A a, B b) {                                       \
    return (Result)a < (Result)b ? (Result)b : (Result)a;                                                              \
  }
#define SEEP_COMMON __seep_common<A, B>
SEEP_HOST_EXTREMES(min, max, SEEP_COMMON)
SEEP_HOST_EXTREMES(umin, umax, unsigned)
SEEP_HOST_EXTREMES(llmin, llmax, long long)
SEEP_HOST_EXTREMES(ullmin, ullmax, unsigned long long)
#undef SEEP_COMMON
#undef SEEP_HOST_EXTREMES

#define SEEP_HOST_MATH(name, value)                                                                                    \
  template <class T> static inline __host__ __seep_common<T, float> name(T x) { return value; }                        \
  template <class T> static inline __host__ float name##f(T x) { return value; }
SEEP_HOST_MATH(rsqrt, 1 / __builtin_sqrt(x))
SEEP_HOST_MATH(rcbrt, 1 / __builtin_cbrt(x))
SEEP_HOST_MATH(sinpi, __builtin_sin(x * M_PI))
SEEP_HOST_MATH(cospi, __builtin_cos(x * M_PI))
SEEP_HOST_MATH(normcdf, __builtin_erfc(-x * M_SQRT1_2) / 2)
#undef SEEP_HOST_MATH

/* Cache hints do not change what is read or written. */
#define SEEP_LOAD(name)                                                                                                \
  template <class T> static inline __device__ T name(const T *address) { return *address; }
#define SEEP_STORE(name)                                                                                               \
  template <class T, class V> static inline __device__ void name(T *address, V value) { *address = value; }
SEEP_LOAD(__ldca)
SEEP_LOAD(__ldcg)
SEEP_LOAD(__ldcs)
SEEP_LOAD(__ldcv)
SEEP_LOAD(__ldlu)
SEEP_STORE(__stcg)
SEEP_STORE(__stcs)
SEEP_STORE(__stwb)
SEEP_STORE(__stwt)
#undef SEEP_LOAD
#undef SEEP_STORE

#endif
