/* The arithmetic that the toolkit adds to clang's: overloads of min and max, dot products of packed
 * integers, and the C++ spellings of CUDA's own functions. */
#pragma once

#define SEEP_EXTREMES(Result, Left, Right, least, greatest)                                      \
  SEEP_DEVICE Result min(Left left, Right right) { return least((Result)left, (Result)right); }  \
  SEEP_DEVICE Result max(Left left, Right right) { return greatest((Result)left, (Result)right); }
#define SEEP_MIXED_EXTREMES(Wider, Other, least, greatest) \
  SEEP_EXTREMES(Wider, Wider, Wider, least, greatest)      \
  SEEP_EXTREMES(Wider, Wider, Other, least, greatest) SEEP_EXTREMES(Wider, Other, Wider, least, greatest)
SEEP_MIXED_EXTREMES(unsigned, int, umin, umax)
SEEP_MIXED_EXTREMES(unsigned long, long, ullmin, ullmax)
SEEP_MIXED_EXTREMES(unsigned long long, long long, ullmin, ullmax)
SEEP_MIXED_EXTREMES(double, float, fmin, fmax)
SEEP_EXTREMES(long, long, long, llmin, llmax)
SEEP_EXTREMES(long long, long long, long long, llmin, llmax)
SEEP_EXTREMES(float, float, float, fminf, fmaxf)

#define SEEP_FLOAT_FORM(name) SEEP_DEVICE float name(float value) { return name##f(value); }
SEEP_FLOAT_FORM(rsqrt) SEEP_FLOAT_FORM(rcbrt) SEEP_FLOAT_FORM(sinpi) SEEP_FLOAT_FORM(cospi) SEEP_FLOAT_FORM(exp10)
SEEP_FLOAT_FORM(erfinv) SEEP_FLOAT_FORM(erfcinv) SEEP_FLOAT_FORM(erfcx) SEEP_FLOAT_FORM(normcdf) SEEP_FLOAT_FORM(normcdfinv)
SEEP_DEVICE void sincos(float angle, float *sine, float *cosine) { sincosf(angle, sine, cosine); }
SEEP_DEVICE void sincospi(float turns, float *sine, float *cosine) { sincospif(turns, sine, cosine); }

/* A function whose result depends on its arguments alone needs no body here. */
#define SEEP_PURE __device__ __attribute__((const))
SEEP_PURE int __dp4a(int, int, int);
SEEP_PURE int __dp4a(char4, char4, int);
SEEP_PURE unsigned __dp4a(unsigned, unsigned, unsigned);
SEEP_PURE unsigned __dp4a(uchar4, uchar4, unsigned);
SEEP_PURE int __dp2a_lo(int, int, int);
SEEP_PURE int __dp2a_hi(int, int, int);
SEEP_PURE unsigned __dp2a_lo(unsigned, unsigned, unsigned);
SEEP_PURE unsigned __dp2a_hi(unsigned, unsigned, unsigned);
