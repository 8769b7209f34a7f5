// The types of elements. A narrow floating-point value is its bits, and all its arithmetic goes through float. The
// conversions are pure functions without bodies.
#pragma once
#include "macros.h"

#include <complex>
#include <limits>
#include <type_traits>
#ifdef __CUDACC__
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif

#define SEEP_BOTH inline C10_HOST_DEVICE

extern "C" {
C10_HOST_DEVICE __attribute__((const)) unsigned short __seep_float_bits(float) noexcept;
C10_HOST_DEVICE __attribute__((const)) float __seep_float_value(unsigned short) noexcept;
}

// clang-format off
#define SEEP_FLOAT_MEMBERS(T, Bits) \
  Bits x; \
  struct from_bits_t {}; \
  static constexpr C10_HOST_DEVICE from_bits_t from_bits() { return {}; } \
  T() = default; \
  constexpr C10_HOST_DEVICE T(Bits bits, from_bits_t) : x(bits) {} \
  C10_HOST_DEVICE T(float value) noexcept : x(__seep_float_bits(value)) {} \
  C10_HOST_DEVICE operator float() const noexcept { return __seep_float_value(x); }
#define SEEP_FLOAT_MIXED(T, op, Other, Result, Through) \
  SEEP_BOTH Result operator op(T a, Other b) noexcept { return (Through)(float)a op (Through)b; } \
  SEEP_BOTH Result operator op(Other a, T b) noexcept { return (Through)a op (Through)(float)b; }
#define SEEP_FLOAT_OPERATOR(T, op) \
  SEEP_BOTH T operator op(const T &a, const T &b) noexcept { return (float)a op (float)b; } \
  SEEP_BOTH T &operator op##=(T &a, const T &b) noexcept { return a = (float)a op (float)b; } \
  SEEP_BOTH float &operator op##=(float &a, const T &b) noexcept { return a op##= (float)b; } \
  SEEP_FLOAT_MIXED(T, op, float, float, float) SEEP_FLOAT_MIXED(T, op, double, double, double) \
  SEEP_FLOAT_MIXED(T, op, int, T, float) SEEP_FLOAT_MIXED(T, op, int64_t, T, float)
#define SEEP_FLOAT_ARITHMETIC(T) \
  SEEP_FLOAT_OPERATOR(T, +) SEEP_FLOAT_OPERATOR(T, -) SEEP_FLOAT_OPERATOR(T, *) SEEP_FLOAT_OPERATOR(T, /) \
  SEEP_BOTH T operator-(const T &a) noexcept { return -(float)a; }
#define SEEP_FLOAT8(T) \
  struct T { SEEP_FLOAT_MEMBERS(T, uint8_t) C10_HOST_DEVICE bool isnan() const; }; \
  SEEP_FLOAT_ARITHMETIC(T)
#define SEEP_WRAPPED(T, Bits) \
  struct T { using underlying = Bits; Bits val_; T() = default; C10_HOST_DEVICE explicit T(Bits bits) : val_(bits) {} };

namespace c10 {
struct Half {
  SEEP_FLOAT_MEMBERS(Half, unsigned short)
#ifdef __CUDACC__
  C10_HOST_DEVICE Half(const __half &value) noexcept : x(*(const unsigned short *)&value) {}
  C10_HOST_DEVICE operator __half() const noexcept { return *(const __half *)&x; }
#endif
};
struct BFloat16 {
  SEEP_FLOAT_MEMBERS(BFloat16, unsigned short)
#ifdef __CUDACC__
  C10_HOST_DEVICE BFloat16(const __nv_bfloat16 &value) noexcept : x(*(const unsigned short *)&value) {}
  C10_HOST_DEVICE explicit operator __nv_bfloat16() const noexcept { return *(const __nv_bfloat16 *)&x; }
#endif
};
SEEP_FLOAT_ARITHMETIC(Half)
SEEP_FLOAT_ARITHMETIC(BFloat16)
SEEP_FLOAT8(Float8_e5m2) SEEP_FLOAT8(Float8_e4m3fn) SEEP_FLOAT8(Float8_e5m2fnuz) SEEP_FLOAT8(Float8_e4m3fnuz)
SEEP_FLOAT8(Float8_e8m0fnu)
SEEP_WRAPPED(qint8, int8_t) SEEP_WRAPPED(quint8, uint8_t) SEEP_WRAPPED(qint32, int32_t)
SEEP_WRAPPED(quint4x2, uint8_t) SEEP_WRAPPED(quint2x4, uint8_t) SEEP_WRAPPED(Float4_e2m1fn_x2, uint8_t)
SEEP_WRAPPED(bits1x8, uint8_t) SEEP_WRAPPED(bits2x4, uint8_t) SEEP_WRAPPED(bits4x2, uint8_t)
SEEP_WRAPPED(bits8, uint8_t) SEEP_WRAPPED(bits16, uint16_t)

#define SEEP_COMPLEX_OPERATOR(op, real, imaginary) \
  friend constexpr C10_HOST_DEVICE complex operator op(const complex &a, const complex &b) { \
    return complex(real, imaginary); \
  } \
  constexpr C10_HOST_DEVICE complex &operator op##=(const complex &other) { return *this = *this op other; }

template <class T> struct alignas(2 * sizeof(T)) complex {
  using value_type = T;
  T real_ = T(0), imag_ = T(0);
  constexpr complex() = default;
  constexpr C10_HOST_DEVICE complex(const T &real, const T &imaginary = T()) : real_(real), imag_(imaginary) {}
  template <class U> constexpr C10_HOST_DEVICE complex(const complex<U> &other)
      : real_(other.real_), imag_(other.imag_) {}
  template <class U> constexpr explicit complex(const std::complex<U> &other)
      : real_(other.real()), imag_(other.imag()) {}
  template <class U> constexpr explicit operator std::complex<U>() const { return {real_, imag_}; }
  constexpr C10_HOST_DEVICE explicit operator bool() const { return real_ || imag_; }
  constexpr C10_HOST_DEVICE T real() const { return real_; }
  constexpr C10_HOST_DEVICE T imag() const { return imag_; }
  constexpr C10_HOST_DEVICE void real(T value) { real_ = value; }
  constexpr C10_HOST_DEVICE void imag(T value) { imag_ = value; }
  constexpr C10_HOST_DEVICE T squared() const { return real_ * real_ + imag_ * imag_; }
  constexpr C10_HOST_DEVICE complex operator-() const { return complex(-real_, -imag_); }
  SEEP_COMPLEX_OPERATOR(+, a.real_ + b.real_, a.imag_ + b.imag_)
  SEEP_COMPLEX_OPERATOR(-, a.real_ - b.real_, a.imag_ - b.imag_)
  SEEP_COMPLEX_OPERATOR(*, a.real_ * b.real_ - a.imag_ * b.imag_, a.real_ * b.imag_ + a.imag_ * b.real_)
  SEEP_COMPLEX_OPERATOR(/, (a.real_ * b.real_ + a.imag_ * b.imag_) / b.squared(),
                        (a.imag_ * b.real_ - a.real_ * b.imag_) / b.squared())
  friend constexpr C10_HOST_DEVICE bool operator==(const complex &a, const complex &b) {
    return a.real_ == b.real_ && a.imag_ == b.imag_;
  }
  friend constexpr C10_HOST_DEVICE bool operator!=(const complex &a, const complex &b) { return !(a == b); }
};

template <class T> struct is_complex : std::false_type {};
template <class T> struct is_complex<complex<T>> : std::true_type {};
template <class T> struct is_complex<std::complex<T>> : std::true_type {};
template <class T> struct scalar_value_type { using type = T; };
template <class T> struct scalar_value_type<complex<T>> { using type = T; };
template <class T> struct is_reduced_floating_point
    : std::bool_constant<std::is_same_v<T, Half> || std::is_same_v<T, BFloat16>> {};
template <class T> constexpr bool is_reduced_floating_point_v = is_reduced_floating_point<T>::value;
template <class To, class From> C10_HOST_DEVICE To convert(From value) { return static_cast<To>(value); }
template <class To, class From> constexpr C10_HOST_DEVICE To bit_cast(const From &value) {
  return __builtin_bit_cast(To, value);
}
template <class T> C10_HOST_DEVICE T load(const T *address) { return *address; }
template <class T> constexpr T pi = static_cast<T>(3.14159265358979323846);
} // namespace c10

#define SEEP_FLOAT_LIMIT(T, name, bits) static constexpr c10::T name() { return {bits, c10::T::from_bits()}; }
#define SEEP_FLOAT_LIMITS(T, precision, least, most, most_negative, step, infinite, invalid) \
  template <> struct numeric_limits<c10::T> { \
    static constexpr bool is_specialized = true, is_signed = true, is_integer = false, is_exact = false, \
                          has_infinity = infinite != 0, has_quiet_NaN = true; \
    static constexpr int digits = precision, radix = 2; \
    SEEP_FLOAT_LIMIT(T, min, least) SEEP_FLOAT_LIMIT(T, max, most) SEEP_FLOAT_LIMIT(T, lowest, most_negative) \
    SEEP_FLOAT_LIMIT(T, epsilon, step) SEEP_FLOAT_LIMIT(T, infinity, infinite) \
    SEEP_FLOAT_LIMIT(T, quiet_NaN, invalid) SEEP_FLOAT_LIMIT(T, denorm_min, 1) \
  };
#define SEEP_COMPLEX_FUNCTION(Result, name) \
  template <class T> C10_HOST_DEVICE __attribute__((const)) Result name(c10::complex<T>);

namespace std {
SEEP_FLOAT_LIMITS(Half, 11, 0x0400, 0x7BFF, 0xFBFF, 0x1400, 0x7C00, 0x7E00)
SEEP_FLOAT_LIMITS(BFloat16, 8, 0x0080, 0x7F7F, 0xFF7F, 0x3C00, 0x7F80, 0x7FC0)
SEEP_FLOAT_LIMITS(Float8_e5m2, 3, 0x04, 0x7B, 0xFB, 0x34, 0x7C, 0x7F)
SEEP_FLOAT_LIMITS(Float8_e4m3fn, 4, 0x08, 0x7E, 0xFE, 0x20, 0, 0x7F)
SEEP_FLOAT_LIMITS(Float8_e5m2fnuz, 3, 0x04, 0x7F, 0xFF, 0x34, 0, 0x80)
SEEP_FLOAT_LIMITS(Float8_e4m3fnuz, 4, 0x08, 0x7F, 0xFF, 0x28, 0, 0x80)
SEEP_COMPLEX_FUNCTION(T, real) SEEP_COMPLEX_FUNCTION(T, imag) SEEP_COMPLEX_FUNCTION(T, abs)
SEEP_COMPLEX_FUNCTION(T, arg) SEEP_COMPLEX_FUNCTION(T, norm) SEEP_COMPLEX_FUNCTION(c10::complex<T>, conj)
SEEP_COMPLEX_FUNCTION(c10::complex<T>, exp) SEEP_COMPLEX_FUNCTION(c10::complex<T>, log)
SEEP_COMPLEX_FUNCTION(c10::complex<T>, sqrt) SEEP_COMPLEX_FUNCTION(c10::complex<T>, sin)
SEEP_COMPLEX_FUNCTION(c10::complex<T>, cos) SEEP_COMPLEX_FUNCTION(c10::complex<T>, tanh)
} // namespace std
// clang-format on
