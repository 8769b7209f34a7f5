/* libcu++ mirrors the standard library, whose types and constexpr functions clang already lets
 * device code use, so cuda::std is another name for it. */
#pragma once
#ifdef __cplusplus
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>

namespace cuda {
namespace std {
using namespace ::std;
}
}
#endif
