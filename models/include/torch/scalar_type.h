// The kinds of elements, with PyTorch's numbers, and the traits that lead between them and C++ types.
#pragma once
#include "containers.h"
#include "numbers.h"

// clang-format off
#define SEEP_SCALAR_TYPES(X) \
  X(uint8_t, Byte, 0) X(int8_t, Char, 1) X(int16_t, Short, 2) X(int, Int, 3) X(int64_t, Long, 4) \
  X(c10::Half, Half, 5) X(float, Float, 6) X(double, Double, 7) X(c10::complex<c10::Half>, ComplexHalf, 8) \
  X(c10::complex<float>, ComplexFloat, 9) X(c10::complex<double>, ComplexDouble, 10) X(bool, Bool, 11) \
  X(c10::qint8, QInt8, 12) X(c10::quint8, QUInt8, 13) X(c10::qint32, QInt32, 14) X(c10::BFloat16, BFloat16, 15) \
  X(c10::quint4x2, QUInt4x2, 16) X(c10::quint2x4, QUInt2x4, 17) X(c10::bits1x8, Bits1x8, 18) \
  X(c10::bits2x4, Bits2x4, 19) X(c10::bits4x2, Bits4x2, 20) X(c10::bits8, Bits8, 21) X(c10::bits16, Bits16, 22) \
  X(c10::Float8_e5m2, Float8_e5m2, 23) X(c10::Float8_e4m3fn, Float8_e4m3fn, 24) \
  X(c10::Float8_e5m2fnuz, Float8_e5m2fnuz, 25) X(c10::Float8_e4m3fnuz, Float8_e4m3fnuz, 26) \
  X(uint16_t, UInt16, 27) X(uint32_t, UInt32, 28) X(uint64_t, UInt64, 29) \
  X(c10::Float8_e8m0fnu, Float8_e8m0fnu, 44) X(c10::Float4_e2m1fn_x2, Float4_e2m1fn_x2, 45)
// clang-format on

namespace c10 {
#define SEEP_ENUMERATOR(Type, Name, number) Name = number,
enum class ScalarType : int8_t { SEEP_SCALAR_TYPES(SEEP_ENUMERATOR) Undefined = 47, NumOptions };

template <class T> struct CppTypeToScalarType;
namespace impl {
template <ScalarType> struct ScalarTypeToCPPType;
template <ScalarType type> using ScalarTypeToCPPTypeT = typename ScalarTypeToCPPType<type>::type;
} // namespace impl

#define SEEP_TRAITS(Type, Name, number)                                                                                \
  constexpr ScalarType k##Name = ScalarType::Name;                                                                     \
  template <> struct CppTypeToScalarType<Type> : std::integral_constant<ScalarType, k##Name> {};                       \
  template <> struct impl::ScalarTypeToCPPType<k##Name> {                                                              \
    using type = Type;                                                                                                 \
    static type t;                                                                                                     \
  };
SEEP_SCALAR_TYPES(SEEP_TRAITS)

inline size_t elementSize(ScalarType type) noexcept { return __seep_dtype_size((int)type); }
constexpr bool isIntegralType(ScalarType type, bool includeBool = false) noexcept {
  return type <= kLong || (type >= kUInt16 && type <= kUInt64) || (includeBool && type == kBool);
}
constexpr bool isFloat8Type(ScalarType type) noexcept {
  return (type >= kFloat8_e5m2 && type <= kFloat8_e4m3fnuz) || type == kFloat8_e8m0fnu;
}
constexpr bool isReducedFloatingType(ScalarType type) noexcept {
  return type == kHalf || type == kBFloat16 || isFloat8Type(type) || type == kFloat4_e2m1fn_x2;
}
constexpr bool isFloatingType(ScalarType type) noexcept {
  return type == kFloat || type == kDouble || isReducedFloatingType(type);
}
constexpr bool isComplexType(ScalarType type) noexcept { return type >= kComplexHalf && type <= kComplexDouble; }
ScalarType promoteTypes(ScalarType, ScalarType) noexcept;
ScalarType toRealValueType(ScalarType) noexcept;
ScalarType toComplexType(ScalarType) noexcept;
const char *toString(ScalarType) noexcept;
std::ostream &operator<<(std::ostream &, ScalarType);

// A number of any kind.
class Scalar {
  double real = 0;
  int64_t whole = 0;

public:
  Scalar() = default;
  template <class T, class = std::enable_if_t<std::is_convertible_v<T, double>>>
  Scalar(T value) noexcept : real(value), whole(value) {}
  template <class T> Scalar(complex<T> value) noexcept : real(value.real_) {}
  template <class T> T to() const noexcept { return std::is_integral_v<T> ? T(whole) : T(real); }
  double toDouble() const noexcept { return real; }
  float toFloat() const noexcept { return real; }
  Half toHalf() const noexcept { return real; }
  int64_t toLong() const noexcept { return whole; }
  int toInt() const noexcept { return whole; }
  bool toBool() const noexcept { return whole; }
  Scalar operator-() const noexcept;
  bool isFloatingPoint() const noexcept;
  bool isIntegral(bool includeBool) const noexcept;
  ScalarType type() const noexcept;
};
std::ostream &operator<<(std::ostream &, const Scalar &);
} // namespace c10

namespace caffe2 {
struct TypeMeta {
  c10::ScalarType type = c10::ScalarType::Undefined;
  template <class T> static TypeMeta Make() noexcept { return {c10::CppTypeToScalarType<T>::value}; }
  static TypeMeta fromScalarType(c10::ScalarType type) noexcept { return {type}; }
  template <class T> bool Match() const noexcept { return type == c10::CppTypeToScalarType<T>::value; }
  c10::ScalarType toScalarType() const noexcept { return type; }
  bool isScalarType(c10::ScalarType other) const noexcept { return type == other; }
  size_t itemsize() const noexcept { return __seep_dtype_size((int)type); }
  std::string_view name() const noexcept;
};
inline bool operator==(TypeMeta a, TypeMeta b) noexcept { return a.type == b.type; }
inline bool operator!=(TypeMeta a, TypeMeta b) noexcept { return a.type != b.type; }
inline bool operator==(TypeMeta a, c10::ScalarType b) noexcept { return a.type == b; }
inline bool operator!=(TypeMeta a, c10::ScalarType b) noexcept { return a.type != b; }
inline bool operator==(c10::ScalarType a, TypeMeta b) noexcept { return a == b.type; }
inline bool operator!=(c10::ScalarType a, TypeMeta b) noexcept { return a != b.type; }
std::ostream &operator<<(std::ostream &, TypeMeta);
} // namespace caffe2

namespace c10 {
inline ScalarType typeMetaToScalarType(caffe2::TypeMeta meta) noexcept { return meta.type; }
inline caffe2::TypeMeta scalarTypeToTypeMeta(ScalarType type) noexcept { return {type}; }
caffe2::TypeMeta get_default_dtype() noexcept;
} // namespace c10

namespace at {
template <class T> struct OpMathType {
  using type = std::conditional_t<std::is_class_v<T> && sizeof(T) <= 2, float, T>;
};
template <> struct OpMathType<complex<Half>> {
  using type = complex<float>;
};
template <class T> using opmath_type = typename OpMathType<T>::type;

template <class T, bool is_cuda> struct AccumulateType {
  using type = std::conditional_t<std::is_integral_v<T> && !std::is_same_v<T, bool>, int64_t, opmath_type<T>>;
};
template <> struct AccumulateType<float, false> {
  using type = double;
};
template <> struct AccumulateType<complex<float>, false> {
  using type = complex<double>;
};
template <class T, bool is_cuda> using acc_type = typename AccumulateType<T, is_cuda>::type;

inline ScalarType toOpMathType(ScalarType type) noexcept { return isReducedFloatingType(type) ? kFloat : type; }
ScalarType toAccumulateType(ScalarType, bool is_cuda) noexcept;
} // namespace at

namespace torch {
using Dtype = ScalarType;
constexpr Dtype kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort, kInt32 = kInt, kInt64 = kLong, kFloat16 = kHalf,
                kFloat32 = kFloat, kFloat64 = kDouble, kU8 = kByte, kU16 = kUInt16, kU32 = kUInt32, kU64 = kUInt64,
                kI8 = kChar, kI16 = kShort, kI32 = kInt, kI64 = kLong, kF16 = kHalf, kF32 = kFloat, kF64 = kDouble;
} // namespace torch
