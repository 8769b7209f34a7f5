// Versions, attributes and checks. A failed check ends its path, so its message is never evaluated.
#pragma once
#include "seep_tensor_core.h"

#include <iosfwd>

#define TORCH_VERSION_MAJOR 2
#define TORCH_VERSION_MINOR 14
#define TORCH_VERSION_PATCH 1
#define TORCH_VERSION "2.14.1"
#define TORCH_ABI_VERSION 0x020e010000000000ULL
#define TORCH_VERSION_2_10_0 0x020a000000000000ULL
#define TORCH_VERSION_2_11_0 0x020b000000000000ULL
#define TORCH_VERSION_2_12_0 0x020c000000000000ULL
#define TORCH_VERSION_2_13_0 0x020d000000000000ULL
#define TORCH_VERSION_2_14_0 0x020e000000000000ULL
#define TORCH_FEATURE_VERSION TORCH_ABI_VERSION
// The build gives it, and files that can be built without PyTorch test it.
#define TORCH_EXTENSION_NAME TORCH_EXTENSION_NAME
#define AT_CUDA_ENABLED() 1
#define AT_CUDNN_ENABLED() 1
#define AT_ROCM_ENABLED() 0

#ifdef __CUDACC__
#define C10_HOST __host__
#define C10_DEVICE __device__
#else
#define C10_HOST
#define C10_DEVICE
#endif
#define C10_HOST_DEVICE C10_HOST C10_DEVICE
#define C10_API
#define C10_EXPORT
#define C10_IMPORT
#define C10_HIDDEN
#define C10_CUDA_API
#define TORCH_API
#define TORCH_PYTHON_API
#define TORCH_CUDA_CPP_API
#define TORCH_CUDA_CU_API
#define C10_ALWAYS_INLINE inline
#define C10_ALWAYS_INLINE_ATTRIBUTE
#define C10_NOINLINE
#define C10_NODISCARD
#define C10_UNUSED
#define C10_USED __attribute__((used))
#define C10_RESTRICT __restrict
#define C10_FALLTHROUGH
#define C10_DEPRECATED
#define C10_DEPRECATED_MESSAGE(message)
#define C10_DIAGNOSTIC_PUSH_AND_IGNORED_IF_DEFINED(warning)
#define C10_DIAGNOSTIC_POP()
#define C10_CLANG_DIAGNOSTIC_PUSH()
#define C10_CLANG_DIAGNOSTIC_POP()
#define C10_CLANG_DIAGNOSTIC_IGNORE(warning)
#define C10_CLANG_HAS_WARNING(warning) 0
#define C10_LIKELY(condition) (condition)
#define C10_UNLIKELY(condition) (condition)
#define C10_WARP_SIZE 32
#define C10_LAUNCH_BOUNDS_0
#define C10_LAUNCH_BOUNDS_1(threads) __launch_bounds__(threads)
#define C10_LAUNCH_BOUNDS_2(threads, blocks) __launch_bounds__(threads)
#define C10_MAX_THREADS_PER_BLOCK(threads) (threads)
#define C10_MIN_BLOCKS_PER_SM(threads, blocks) (blocks)
#define C10_COMPILE_TIME_MAX_GPUS 16
#define C10_CONCATENATE_IMPL(a, b) a##b
#define C10_CONCATENATE(a, b) C10_CONCATENATE_IMPL(a, b)
#define C10_STRINGIZE_IMPL(text) #text
#define C10_STRINGIZE(text) C10_STRINGIZE_IMPL(text)
#define C10_MACRO_EXPAND(text) text
#define C10_UID __COUNTER__
#define C10_ANONYMOUS_VARIABLE(name) C10_CONCATENATE(name, __COUNTER__)
#define C10_DISABLE_COPY_AND_ASSIGN(Class)                                                                             \
  Class(const Class &) = delete;                                                                                       \
  Class &operator=(const Class &) = delete

// As in PyTorch, a check is a whole statement even without a semicolon. None is written in terms of another, since
// extensions do so themselves, in either direction.
#define SEEP_REQUIRE(condition, ...)                                                                                   \
  if (!(condition)) {                                                                                                  \
    __seep_check_failed();                                                                                             \
  }
#define TORCH_CHECK SEEP_REQUIRE
#define TORCH_CHECK_INDEX SEEP_REQUIRE
#define TORCH_CHECK_VALUE SEEP_REQUIRE
#define TORCH_CHECK_TYPE SEEP_REQUIRE
#define TORCH_CHECK_LINALG SEEP_REQUIRE
#define TORCH_CHECK_NOT_IMPLEMENTED SEEP_REQUIRE
#define TORCH_CHECK_ARG SEEP_REQUIRE
#define TORCH_SYM_CHECK SEEP_REQUIRE
#define TORCH_INTERNAL_ASSERT SEEP_REQUIRE
#define STD_TORCH_CHECK SEEP_REQUIRE
#define TORCH_CHECK_WITH(Error, ...) SEEP_REQUIRE(__VA_ARGS__)
#define AT_ASSERT(...)                                                                                                 \
  do {                                                                                                                 \
    SEEP_REQUIRE(__VA_ARGS__)                                                                                          \
  } while (false)
#define AT_ASSERTM AT_ASSERT
#define AT_CHECK AT_ASSERT
#define CAFFE_ENFORCE AT_ASSERT
#define AT_ERROR(...) __seep_check_failed()
#define AT_INDEX_ERROR AT_ERROR
#define C10_THROW_ERROR AT_ERROR
#define CAFFE_THROW AT_ERROR
#define CUDA_KERNEL_ASSERT(condition)                                                                                  \
  if (!(condition)) {                                                                                                  \
    __builtin_trap();                                                                                                  \
  }
#define CUDA_KERNEL_ASSERT_MSG(condition, ...) CUDA_KERNEL_ASSERT(condition)
#define CUDA_KERNEL_ASSERT_PRINTF CUDA_KERNEL_ASSERT_MSG

// A release build leaves out the first, so it proves nothing.
#define TORCH_INTERNAL_ASSERT_DEBUG_ONLY(...) ;
#define TORCH_WARN(...) ;
#define TORCH_WARN_ONCE(...) ;
#define TORCH_WARN_DEPRECATION(...) ;
#define AT_WARN(...) ;
#define C10_LOG_API_USAGE_ONCE(...) ;
#define RECORD_FUNCTION(...) ;
#define RECORD_USER_SCOPE(...) ;

// The status of a CUDA call that nothing tests counts as success.
#define SEEP_STATUS(...) ((void)(__VA_ARGS__))
#define C10_CUDA_CHECK SEEP_STATUS
#define C10_CUDA_CHECK_WARN SEEP_STATUS
#define C10_CUDA_IGNORE_ERROR SEEP_STATUS
#define C10_CUDA_DRIVER_CHECK SEEP_STATUS
#define AT_CUDA_CHECK SEEP_STATUS
#define AT_CUDA_DRIVER_CHECK SEEP_STATUS
#define AT_CUDA_NVRTC_CHECK SEEP_STATUS
#define AT_CUDNN_CHECK SEEP_STATUS
#define TORCH_CUDABLAS_CHECK SEEP_STATUS
#define TORCH_CUDASPARSE_CHECK SEEP_STATUS
#define TORCH_CUSOLVER_CHECK SEEP_STATUS
#define STD_CUDA_CHECK SEEP_STATUS
#define C10_CUDA_ERROR_HANDLED(...) (__VA_ARGS__)
#define C10_CUDA_CLEAR_ERROR() ((void)0)
#define C10_CUDA_KERNEL_LAUNCH_CHECK() ((void)0)
#define STD_CUDA_KERNEL_LAUNCH_CHECK() ((void)0)

// These are followed by `<< message`.
namespace seep {
struct Log {
  template <class T> Log &operator<<(const T &);
  Log &operator<<(std::ostream &(*)(std::ostream &));
};
[[noreturn]] inline Log fail() noexcept { __seep_check_failed(); }
enum Severity { SEVERITY_INFO, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_FATAL };
} // namespace seep
#ifndef CHECK
#define CHECK(condition) while (!(condition)) ::seep::fail()
#endif
#define DCHECK(condition) while (false) ::seep::Log()
#define VLOG(level) while (false) ::seep::Log()
#define DLOG(severity) VLOG(0)
#define VLOG_IF(level, condition) VLOG(0)
#define LOG(severity) while (::seep::SEVERITY_##severity == ::seep::SEVERITY_FATAL) ::seep::fail()
#define LOG_IF(severity, condition)                                                                                    \
  while (::seep::SEVERITY_##severity == ::seep::SEVERITY_FATAL && (condition)) ::seep::fail()
#define SEEP_CHECK(a, relation, b) while (!((a)relation(b))) ::seep::fail()
#define TORCH_CHECK_EQ(a, b) SEEP_CHECK(a, ==, b)
#define TORCH_CHECK_NE(a, b) SEEP_CHECK(a, !=, b)
#define TORCH_CHECK_LT(a, b) SEEP_CHECK(a, <, b)
#define TORCH_CHECK_LE(a, b) SEEP_CHECK(a, <=, b)
#define TORCH_CHECK_GT(a, b) SEEP_CHECK(a, >, b)
#define TORCH_CHECK_GE(a, b) SEEP_CHECK(a, >=, b)
#define CHECK_EQ(a, b) SEEP_CHECK(a, ==, b)
#define CHECK_NE(a, b) SEEP_CHECK(a, !=, b)
#define CHECK_LT(a, b) SEEP_CHECK(a, <, b)
#define CHECK_LE(a, b) SEEP_CHECK(a, <=, b)
#define CHECK_GT(a, b) SEEP_CHECK(a, >, b)
#define CHECK_GE(a, b) SEEP_CHECK(a, >=, b)
#define TORCH_CHECK_NOTNULL(pointer) (pointer)
#define TORCH_DCHECK_EQ(a, b) VLOG(0)
#define TORCH_DCHECK_NE(a, b) VLOG(0)
#define TORCH_DCHECK_LT(a, b) VLOG(0)
#define TORCH_DCHECK_LE(a, b) VLOG(0)
#define TORCH_DCHECK_GT(a, b) VLOG(0)
#define TORCH_DCHECK_GE(a, b) VLOG(0)

namespace c10 {}
namespace at {
using namespace c10;
}
namespace torch {
using namespace at;
}
