// ATen/cuda and c10/cuda. Tensor operators run on the default stream here, so every stream of PyTorch is that one.
#ifndef SEEP_TORCH_GPU
#define SEEP_TORCH_GPU
#include "all.h"

#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_runtime.h>

namespace c10::cuda {
SEEP_GUARD(CUDAGuard);
SEEP_GUARD(OptionalCUDAGuard);
SEEP_GUARD(CUDAStreamGuard);
SEEP_GUARD(OptionalCUDAStreamGuard);
SEEP_GUARD(CUDAStreamCaptureModeGuard);

struct CUDAStream : seep::Open {
  cudaStream_t stream() const noexcept { return nullptr; }
  operator cudaStream_t() const noexcept { return nullptr; }
  void synchronize() const noexcept { cudaStreamSynchronize(nullptr); }
  CUDAStream unwrap() const noexcept { return *this; }
  Device device() const noexcept { return {kCUDA, 0}; }
  DeviceIndex device_index() const noexcept { return 0; }
  int64_t id() const noexcept { return 0; }
  bool query() const noexcept;
};
inline CUDAStream getCurrentCUDAStream(DeviceIndex = -1) noexcept { return {}; }
inline CUDAStream getDefaultCUDAStream(DeviceIndex = -1) noexcept { return {}; }
inline CUDAStream getStreamFromPool(int = 0, DeviceIndex = -1) noexcept { return {}; }
inline CUDAStream getStreamFromExternal(cudaStream_t, DeviceIndex) noexcept { return {}; }
inline void setCurrentCUDAStream(CUDAStream) noexcept {}

DeviceIndex device_count() noexcept;
inline DeviceIndex current_device() noexcept { return 0; }
inline void set_device(DeviceIndex) noexcept {}
inline void device_synchronize() noexcept { cudaDeviceSynchronize(); }
inline void stream_synchronize(cudaStream_t stream) noexcept { cudaStreamSynchronize(stream); }
inline cudaError_t GetDevice(DeviceIndex *index) noexcept { return *index = 0, cudaSuccess; }
inline cudaError_t SetDevice(DeviceIndex) noexcept { return cudaSuccess; }
inline cudaError_t MaybeSetDevice(DeviceIndex) noexcept { return cudaSuccess; }

enum class CaptureStatus { None, Active, Invalidated };
CaptureStatus currentStreamCaptureStatusMayInitCtx() noexcept;

namespace CUDACachingAllocator {
struct CUDAAllocator : Allocator, seep::Open {
  void *raw_alloc(size_t bytes) const noexcept { return __seep_block_allocate(bytes); }
  void raw_delete(void *block) const noexcept { __seep_block_delete(block); }
};
inline CUDAAllocator *get() noexcept {
  static CUDAAllocator only;
  return &only;
}
inline void *raw_alloc(size_t bytes) noexcept { return __seep_block_allocate(bytes); }
inline void *raw_alloc_with_stream(size_t bytes, cudaStream_t) noexcept { return __seep_block_allocate(bytes); }
inline void raw_delete(void *block) noexcept { __seep_block_delete(block); }
inline void recordStream(const DataPtr &, CUDAStream) noexcept {}
inline void emptyCache() noexcept {}
} // namespace CUDACachingAllocator
} // namespace c10::cuda

namespace at::cuda {
using namespace c10::cuda;

inline bool is_available() noexcept { return true; }
inline int warp_size() noexcept { return 32; }
int64_t getNumGPUs() noexcept;
inline cudaDeviceProp *getDeviceProperties(DeviceIndex index) noexcept {
  static cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, index);
  return &properties;
}
inline cudaDeviceProp *getCurrentDeviceProperties() noexcept { return getDeviceProperties(0); }
inline Allocator *getCUDADeviceAllocator() noexcept { return CUDACachingAllocator::get(); }
cublasHandle_t getCurrentCUDABlasHandle() noexcept;
cublasLtHandle_t getCurrentCUDABlasLtHandle() noexcept;
cudaDataType ScalarTypeToCudaDataType(const ScalarType &) noexcept;
CaptureStatus currentStreamCaptureStatus() noexcept;

struct CUDAEvent : seep::Open {
  CUDAEvent(unsigned = 0) noexcept {}
  void record(const CUDAStream & = {}) noexcept {}
  void block(const CUDAStream &) noexcept {}
  void synchronize() const noexcept { cudaStreamSynchronize(nullptr); }
  bool query() const noexcept;
  float elapsed_time(const CUDAEvent &) const noexcept;
  operator cudaEvent_t() const noexcept;
};

struct ThrustAllocator {
  typedef char value_type;
  char *allocate(ptrdiff_t bytes) noexcept { return (char *)__seep_block_allocate(bytes); }
  void deallocate(char *block, size_t) noexcept { __seep_block_delete(block); }
};

constexpr uint32_t AT_APPLY_THREADS_PER_BLOCK = 512;
inline dim3 getApplyBlock(int threads = AT_APPLY_THREADS_PER_BLOCK) noexcept { return dim3(threads); }
template <class T> C10_HOST_DEVICE T ATenCeilDiv(T a, T b) noexcept { return (a + b - 1) / b; }

namespace philox {
SEEP_BOTH std::tuple<uint64_t, uint64_t> unpack(PhiloxCudaState state) noexcept {
  return {state.seed_.val, state.offset_.val};
}
} // namespace philox

namespace blas {
template <class T>
void gemm(char transa, char transb, int64_t m, int64_t n, int64_t k, opmath_type<T> alpha, const T *a, int64_t lda,
          const T *b, int64_t ldb, opmath_type<T> beta, T *c, int64_t ldc) noexcept;
}

namespace detail {
const Generator &getDefaultCUDAGenerator(DeviceIndex = -1) noexcept;
using native::canUse32BitIndexMath;

#define MAX_TENSORINFO_DIMS 25
template <class T, class Index> struct TensorInfo {
  T *data = nullptr;
  Index sizes[MAX_TENSORINFO_DIMS], strides[MAX_TENSORINFO_DIMS];
  int dims = 0;
  void reduceDim(int dim) noexcept { sizes[dim] = 1; }
  // Joining dimensions only saves time.
  int collapseDims(int excluded = -1) noexcept { return excluded; }
  C10_HOST_DEVICE bool isContiguous() const noexcept { return dims == 1 && strides[0] == 1; }
};

template <class T, class Index> TensorInfo<T, Index> getTensorInfo(const TensorBase &tensor) noexcept {
  TensorInfo<T, Index> info;
  info.data = tensor.data_ptr<T>();
  info.dims = tensor.dim();
  for (int dim = 0; dim < info.dims; dim++) {
    info.sizes[dim] = tensor.size(dim);
    info.strides[dim] = tensor.stride(dim);
  }
  return info;
}

// A rank of -1 is the tensor's own.
template <class T, class Index, int rank> struct IndexToOffset {
  static C10_HOST_DEVICE Index get(Index element, const TensorInfo<T, Index> &info) noexcept {
    Index offset = 0;
    for (int dim = rank < 0 ? info.dims : rank; --dim > 0; element /= info.sizes[dim])
      offset += element % info.sizes[dim] * info.strides[dim];
    return offset + element * info.strides[0];
  }
};
} // namespace detail
} // namespace at::cuda

namespace at {
template <class T> struct numeric_limits {
  using Limits = std::numeric_limits<T>;
  static constexpr C10_HOST_DEVICE T lowest() { return Limits::lowest(); }
  static constexpr C10_HOST_DEVICE T max() { return Limits::max(); }
  static constexpr C10_HOST_DEVICE T lower_bound() { return Limits::has_infinity ? T(-INFINITY) : lowest(); }
  static constexpr C10_HOST_DEVICE T upper_bound() { return Limits::has_infinity ? Limits::infinity() : max(); }
};
template <class T> C10_HOST_DEVICE bool _isnan(T value) noexcept { return value != value; }
} // namespace at

#ifdef __CUDACC__
namespace c10::cuda::compat {
// clang-format off
using ::abs; using ::ceil; using ::copysign; using ::exp; using ::floor; using ::log; using ::log1p; using ::max;
using ::min; using ::pow; using ::rsqrt; using ::sincos; using ::sqrt; using ::tan; using ::tanh;
// clang-format on
} // namespace c10::cuda::compat

inline __device__ c10::Half __ldg(const c10::Half *address) { return *address; }
inline __device__ c10::BFloat16 __ldg(const c10::BFloat16 *address) { return *address; }
#endif
#endif
