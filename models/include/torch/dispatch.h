// The dispatch macros: a switch over the type of the elements, whose default fails.
#pragma once
#include "options.h"

namespace seep {
constexpr c10::ScalarType scalar_type(c10::ScalarType type) noexcept { return type; }
inline c10::ScalarType scalar_type(const at::DeprecatedTypeProperties &type) noexcept { return type.element; }
} // namespace seep

namespace detail {
using seep::scalar_type;
}

// clang-format off
#define AT_DISPATCH_SWITCH(TYPE, NAME, ...) \
  [&] { switch (::seep::scalar_type(TYPE)) { __VA_ARGS__ default: __seep_check_failed(); } }()
#define AT_PRIVATE_CASE_TYPE_USING_HINT(type, Alias, ...) \
  case type: { using Alias = ::c10::impl::ScalarTypeToCPPTypeT<type>; return __VA_ARGS__(); }
#define AT_DISPATCH_CASE(type, ...) AT_PRIVATE_CASE_TYPE_USING_HINT(type, scalar_t, __VA_ARGS__)
#define AT_PRIVATE_CASE_TYPE(NAME, type, Type, ...) AT_DISPATCH_CASE(type, __VA_ARGS__)
#define AT_DISPATCH_INDEX_TYPES(TYPE, NAME, ...) \
  AT_DISPATCH_SWITCH(TYPE, NAME, AT_PRIVATE_CASE_TYPE_USING_HINT(::c10::kInt, index_t, __VA_ARGS__) \
                                 AT_PRIVATE_CASE_TYPE_USING_HINT(::c10::kLong, index_t, __VA_ARGS__))

#define AT_WRAP(...) __VA_ARGS__
#define AT_EXPAND(...) __VA_ARGS__
#define AT_FLOATING_TYPES ::c10::kDouble, ::c10::kFloat
#define AT_INTEGRAL_TYPES ::c10::kByte, ::c10::kChar, ::c10::kInt, ::c10::kLong, ::c10::kShort
#define AT_COMPLEX_TYPES ::c10::kComplexDouble, ::c10::kComplexFloat
#define AT_BAREBONES_UNSIGNED_TYPES ::c10::kUInt16, ::c10::kUInt32, ::c10::kUInt64
#define AT_FLOAT8_TYPES \
  ::c10::kFloat8_e5m2, ::c10::kFloat8_e5m2fnuz, ::c10::kFloat8_e4m3fn, ::c10::kFloat8_e4m3fnuz, ::c10::kFloat8_e8m0fnu
#define AT_INTEGRAL_TYPES_V2 AT_INTEGRAL_TYPES, AT_BAREBONES_UNSIGNED_TYPES
#define AT_ALL_TYPES AT_INTEGRAL_TYPES, AT_FLOATING_TYPES
#define AT_ALL_TYPES_AND_COMPLEX AT_ALL_TYPES, AT_COMPLEX_TYPES

// A case for each of up to 24 types. The body comes in parentheses, since it may hold commas.
#define SEEP_CASES(body, ...) SEEP_CASES_24(body, __VA_ARGS__)
#define SEEP_CASES_24(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_23(body, __VA_ARGS__))
#define SEEP_CASES_23(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_22(body, __VA_ARGS__))
#define SEEP_CASES_22(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_21(body, __VA_ARGS__))
#define SEEP_CASES_21(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_20(body, __VA_ARGS__))
#define SEEP_CASES_20(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_19(body, __VA_ARGS__))
#define SEEP_CASES_19(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_18(body, __VA_ARGS__))
#define SEEP_CASES_18(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_17(body, __VA_ARGS__))
#define SEEP_CASES_17(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_16(body, __VA_ARGS__))
#define SEEP_CASES_16(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_15(body, __VA_ARGS__))
#define SEEP_CASES_15(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_14(body, __VA_ARGS__))
#define SEEP_CASES_14(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_13(body, __VA_ARGS__))
#define SEEP_CASES_13(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_12(body, __VA_ARGS__))
#define SEEP_CASES_12(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_11(body, __VA_ARGS__))
#define SEEP_CASES_11(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_10(body, __VA_ARGS__))
#define SEEP_CASES_10(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_9(body, __VA_ARGS__))
#define SEEP_CASES_9(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_8(body, __VA_ARGS__))
#define SEEP_CASES_8(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_7(body, __VA_ARGS__))
#define SEEP_CASES_7(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_6(body, __VA_ARGS__))
#define SEEP_CASES_6(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_5(body, __VA_ARGS__))
#define SEEP_CASES_5(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_4(body, __VA_ARGS__))
#define SEEP_CASES_4(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_3(body, __VA_ARGS__))
#define SEEP_CASES_3(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_2(body, __VA_ARGS__))
#define SEEP_CASES_2(body, a, ...) AT_DISPATCH_CASE(a, body) __VA_OPT__(SEEP_CASES_1(body, __VA_ARGS__))
#define SEEP_CASES_1(body, a) AT_DISPATCH_CASE(a, body)
#define AT_DISPATCH_V2(TYPE, NAME, BODY, ...) AT_DISPATCH_SWITCH(TYPE, NAME, SEEP_CASES((BODY), __VA_ARGS__))
#define THO_DISPATCH_V2 AT_DISPATCH_V2
#define THO_DISPATCH_SWITCH AT_DISPATCH_SWITCH
#define THO_DISPATCH_CASE AT_DISPATCH_CASE
#define THO_PRIVATE_CASE_TYPE_USING_HINT AT_PRIVATE_CASE_TYPE_USING_HINT

// Each family comes as a whole switch and as its cases, and takes up to four more types first.
#define SEEP_FAMILY(types, TYPE, NAME, ...) AT_DISPATCH_SWITCH(TYPE, NAME, SEEP_FAMILY_CASES(types, __VA_ARGS__))
#define SEEP_FAMILY_CASES(types, ...) SEEP_CASES((__VA_ARGS__), AT_WRAP types)
#define AT_DISPATCH_FLOATING_TYPES(...) SEEP_FAMILY((AT_FLOATING_TYPES), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES(...) SEEP_FAMILY_CASES((AT_FLOATING_TYPES), __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND(a, ...) SEEP_FAMILY((AT_FLOATING_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND(a, ...) SEEP_FAMILY_CASES((AT_FLOATING_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND2(a, b, ...) SEEP_FAMILY((AT_FLOATING_TYPES, a, b), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND2(a, b, ...) SEEP_FAMILY_CASES((AT_FLOATING_TYPES, a, b), __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND3(a, b, c, ...) SEEP_FAMILY((AT_FLOATING_TYPES, a, b, c), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND3(a, b, c, ...) SEEP_FAMILY_CASES((AT_FLOATING_TYPES, a, b, c), __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND4(a, b, c, d, ...) SEEP_FAMILY((AT_FLOATING_TYPES, a, b, c, d), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND4(a, b, c, d, ...) \
  SEEP_FAMILY_CASES((AT_FLOATING_TYPES, a, b, c, d), __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(...) SEEP_FAMILY((AT_FLOATING_TYPES, ::c10::kHalf), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_TYPES_AND_HALF(...) SEEP_FAMILY_CASES((AT_FLOATING_TYPES, ::c10::kHalf), __VA_ARGS__)
#define AT_DISPATCH_REDUCED_FLOATING_TYPES(...) SEEP_FAMILY((::c10::kHalf, ::c10::kBFloat16), __VA_ARGS__)
#define AT_DISPATCH_CASE_REDUCED_FLOATING_TYPES(...) SEEP_FAMILY_CASES((::c10::kHalf, ::c10::kBFloat16), __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES(...) SEEP_FAMILY((AT_INTEGRAL_TYPES), __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...) SEEP_FAMILY_CASES((AT_INTEGRAL_TYPES), __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES_AND(a, ...) SEEP_FAMILY((AT_INTEGRAL_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES_AND(a, ...) SEEP_FAMILY_CASES((AT_INTEGRAL_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_COMPLEX_TYPES(...) SEEP_FAMILY((AT_COMPLEX_TYPES), __VA_ARGS__)
#define AT_DISPATCH_CASE_COMPLEX_TYPES(...) SEEP_FAMILY_CASES((AT_COMPLEX_TYPES), __VA_ARGS__)
#define AT_DISPATCH_COMPLEX_TYPES_AND(a, ...) SEEP_FAMILY((AT_COMPLEX_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_CASE_COMPLEX_TYPES_AND(a, ...) SEEP_FAMILY_CASES((AT_COMPLEX_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES(...) SEEP_FAMILY((AT_FLOATING_TYPES, AT_COMPLEX_TYPES), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_AND_COMPLEX_TYPES(...) \
  SEEP_FAMILY_CASES((AT_FLOATING_TYPES, AT_COMPLEX_TYPES), __VA_ARGS__)
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND1(a, ...) \
  SEEP_FAMILY((AT_FLOATING_TYPES, AT_COMPLEX_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_AND_COMPLEX_TYPES_AND1(a, ...) \
  SEEP_FAMILY_CASES((AT_FLOATING_TYPES, AT_COMPLEX_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND2(a, b, ...) \
  SEEP_FAMILY((AT_FLOATING_TYPES, AT_COMPLEX_TYPES, a, b), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_AND_COMPLEX_TYPES_AND2(a, b, ...) \
  SEEP_FAMILY_CASES((AT_FLOATING_TYPES, AT_COMPLEX_TYPES, a, b), __VA_ARGS__)
#define AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES_AND3(a, b, c, ...) \
  SEEP_FAMILY((AT_FLOATING_TYPES, AT_COMPLEX_TYPES, a, b, c), __VA_ARGS__)
#define AT_DISPATCH_CASE_FLOATING_AND_COMPLEX_TYPES_AND3(a, b, c, ...) \
  SEEP_FAMILY_CASES((AT_FLOATING_TYPES, AT_COMPLEX_TYPES, a, b, c), __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES(...) SEEP_FAMILY((AT_ALL_TYPES), __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES(...) SEEP_FAMILY_CASES((AT_ALL_TYPES), __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND(a, ...) SEEP_FAMILY((AT_ALL_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND(a, ...) SEEP_FAMILY_CASES((AT_ALL_TYPES, a), __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND2(a, b, ...) SEEP_FAMILY((AT_ALL_TYPES, a, b), __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND2(a, b, ...) SEEP_FAMILY_CASES((AT_ALL_TYPES, a, b), __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND3(a, b, c, ...) SEEP_FAMILY((AT_ALL_TYPES, a, b, c), __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND3(a, b, c, ...) SEEP_FAMILY_CASES((AT_ALL_TYPES, a, b, c), __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX(...) SEEP_FAMILY((AT_ALL_TYPES_AND_COMPLEX), __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND_COMPLEX(...) SEEP_FAMILY_CASES((AT_ALL_TYPES_AND_COMPLEX), __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND(a, ...) SEEP_FAMILY((AT_ALL_TYPES_AND_COMPLEX, a), __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND_COMPLEX_AND(a, ...) SEEP_FAMILY_CASES((AT_ALL_TYPES_AND_COMPLEX, a), __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND2(a, b, ...) SEEP_FAMILY((AT_ALL_TYPES_AND_COMPLEX, a, b), __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND_COMPLEX_AND2(a, b, ...) \
  SEEP_FAMILY_CASES((AT_ALL_TYPES_AND_COMPLEX, a, b), __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND3(a, b, c, ...) \
  SEEP_FAMILY((AT_ALL_TYPES_AND_COMPLEX, a, b, c), __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND_COMPLEX_AND3(a, b, c, ...) \
  SEEP_FAMILY_CASES((AT_ALL_TYPES_AND_COMPLEX, a, b, c), __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND4(a, b, c, d, ...) \
  SEEP_FAMILY((AT_ALL_TYPES_AND_COMPLEX, a, b, c, d), __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES_AND_COMPLEX_AND4(a, b, c, d, ...) \
  SEEP_FAMILY_CASES((AT_ALL_TYPES_AND_COMPLEX, a, b, c, d), __VA_ARGS__)
// clang-format on
