/* Texture references, which CUDA 12 removed. A file gets them only when it fails for want of them, because programs
 * now use the name `texture` for things of their own. As with texture objects, reads are opaque. */
#ifndef SEEP_PRELUDE_TEXTURE_REFERENCES
#define SEEP_PRELUDE_TEXTURE_REFERENCES
#include <cuda_runtime.h>

struct textureReference {
  int normalized;
  enum cudaTextureFilterMode filterMode;
  enum cudaTextureAddressMode addressMode[3];
  struct cudaChannelFormatDesc channelDesc;
};

template <class T, int Shape = 1, enum cudaTextureReadMode Mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture : textureReference {};

extern "C" cudaError_t __seep_bind_texture(const textureReference *, const void *);
template <class... Rest>
static inline cudaError_t cudaBindTexture(size_t *, const textureReference &name, const void *buffer, Rest...) {
  return __seep_bind_texture(&name, buffer);
}
template <class... Rest>
static inline cudaError_t cudaBindTexture2D(size_t *, const textureReference &name, const void *buffer, Rest...) {
  return __seep_bind_texture(&name, buffer);
}
template <class... Rest>
static inline cudaError_t cudaBindTextureToArray(const textureReference &name, const void *array, Rest...) {
  return __seep_bind_texture(&name, array);
}
static inline cudaError_t cudaUnbindTexture(const textureReference &name) { return __seep_bind_texture(&name, 0); }

#define SEEP_FETCH(name)                                                                                               \
  template <class T, int Shape, class... Place>                                                                        \
  __device__ T name(texture<T, Shape, cudaReadModeElementType>, Place...);                                             \
  template <class T, int Shape, class... Place>                                                                        \
  __device__ typename std::conditional<std::is_class<T>::value, float4, float>::type name(                             \
      texture<T, Shape, cudaReadModeNormalizedFloat>, Place...);
SEEP_FETCH(tex1Dfetch)
SEEP_FETCH(tex1D)
SEEP_FETCH(tex2D)
SEEP_FETCH(tex3D)
#undef SEEP_FETCH

#endif
