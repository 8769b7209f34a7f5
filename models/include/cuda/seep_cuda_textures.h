/* Reads and writes through texture and surface objects. As with the toolkit, they are opaque. */
#pragma once

#define SEEP_TEXTURE(name, ...)                                              \
  template <class T> __device__ T name(cudaTextureObject_t, __VA_ARGS__);    \
  template <class T> __device__ void name(T *, cudaTextureObject_t, __VA_ARGS__);
SEEP_TEXTURE(tex1Dfetch, int)
SEEP_TEXTURE(tex1D, float)
SEEP_TEXTURE(tex2D, float, float)
SEEP_TEXTURE(tex3D, float, float, float)
SEEP_TEXTURE(tex1DLod, float, float)
SEEP_TEXTURE(tex2DLod, float, float, float)
SEEP_TEXTURE(tex3DLod, float, float, float, float)
SEEP_TEXTURE(tex1DLayered, float, int)
SEEP_TEXTURE(tex2DLayered, float, float, int)
SEEP_TEXTURE(tex2Dgather, float, float, int = 0)
SEEP_TEXTURE(texCubemap, float, float, float)

#define SEEP_SURFACE(name, ...)                                                                                       \
  template <class T> __device__ T name##read(cudaSurfaceObject_t, __VA_ARGS__, cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);        \
  template <class T> __device__ void name##read(T *, cudaSurfaceObject_t, __VA_ARGS__, cudaSurfaceBoundaryMode = cudaBoundaryModeTrap); \
  template <class T> __device__ void name##write(T, cudaSurfaceObject_t, __VA_ARGS__, cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);
SEEP_SURFACE(surf1D, int)
SEEP_SURFACE(surf2D, int, int)
SEEP_SURFACE(surf3D, int, int, int)
SEEP_SURFACE(surf1DLayered, int, int)
SEEP_SURFACE(surf2DLayered, int, int, int)
