// Each function puts a secret somewhere and gives it up through the scrub library, so `seep check` must find nothing.
// With -DSHORT=1 every size is too small, and it must find each.
#include "seep_scrub_array.h"
#include "seep_scrub_device.cuh"
#include "seep_scrub_driver.h"

#ifndef SHORT
#define SHORT 0
#endif

void device(const char *password, size_t size) {
  char *buffer;
  if (cudaMalloc(&buffer, size) != cudaSuccess) return;
  cudaMemcpy(buffer, password, size, cudaMemcpyHostToDevice);
  seep_scrub_free(buffer, size >> SHORT);
}

void pitched(const char *password) {
  char *buffer;
  size_t pitch;
  cudaMallocPitch(&buffer, &pitch, 32, 8);
  cudaMemcpy2D(buffer, pitch, password, 32, 32, 8, cudaMemcpyHostToDevice);
  seep_scrub_free(buffer, pitch * (8 >> SHORT));
}

void ordered(const char *password, cudaStream_t stream) {
  char *buffer;
  cudaMallocAsync(&buffer, 32, stream);
  cudaMemcpyAsync(buffer, password, 32, cudaMemcpyHostToDevice, stream);
  seep_scrub_free_async(buffer, 32 >> SHORT, stream);
}

void pinned(const char *password) {
  char *buffer;
  cudaMallocHost(&buffer, 32);
  memcpy(buffer, password, 32);
  seep_scrub_free_host(buffer, 32 >> SHORT);
}

void array(const float *secret) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaArray_t buffer;
  cudaMallocArray(&buffer, &format, 16, 8);
  cudaMemcpy2DToArray(buffer, 0, 0, secret, 64, 64, 8, cudaMemcpyHostToDevice);
  seep_scrub_free_array(buffer, cudaExtent{16, 8 >> SHORT, 0}, sizeof(float));
}

__constant__ char c_symbol[32];

void symbol(const char *password) {
  cudaMemcpyToSymbol(c_symbol, password, 32);
  seep_scrub_symbol(&c_symbol, sizeof c_symbol >> SHORT);
}

void driver_device(const char *password) {
  CUdeviceptr buffer;
  cuMemAlloc(&buffer, 32);
  cuMemcpyHtoD(buffer, password, 32);
  seep_scrub_mem_free(buffer, 32 >> SHORT);
}

void driver_ordered(const char *password, CUstream stream) {
  CUdeviceptr buffer;
  cuMemAllocAsync(&buffer, 32, stream);
  cuMemcpyHtoDAsync(buffer, password, 32, stream);
  seep_scrub_mem_free_async(buffer, 32 >> SHORT, stream);
}

void driver_pinned(const char *password) {
  void *buffer;
  cuMemAllocHost(&buffer, 32);
  memcpy(buffer, password, 32);
  seep_scrub_mem_free_host(buffer, 32 >> SHORT);
}

void driver_array(const char *password, const CUDA_ARRAY_DESCRIPTOR *shape) {
  CUarray buffer;
  cuArrayCreate(&buffer, shape);
  cuMemcpyHtoA(buffer, 0, password, 32);
  seep_scrub_array_destroy(buffer, 32 >> SHORT, 1);
}

void driver_virtual(const char *password, const CUmemAllocationProp *properties) {
  CUmemGenericAllocationHandle handle;
  CUdeviceptr address;
  cuMemAddressReserve(&address, 4096, 0, 0, 0);
  cuMemCreate(&handle, 4096, properties, 0);
  cuMemMap(address, 4096, 0, handle, 0);
  cuMemcpyHtoD(address, password, 4096);
  if (SHORT)
    cuMemUnmap(address, 4096);
  else
    seep_scrub_mem_unmap(address, 4096);
  cuMemRelease(handle);
  cuMemAddressFree(address, 4096);
}

__global__ void library_shared(const unsigned *secret, unsigned *digest) {
  __shared__ unsigned cache[64];
  cache[threadIdx.x] = secret[threadIdx.x];
  __syncthreads();
  digest[threadIdx.x] = cache[63 - threadIdx.x];
  if (!SHORT) seep::scrub_shared(cache);
}

__global__ void library_dynamic(const unsigned *secret, unsigned *digest) {
  extern __shared__ unsigned tile[];
  tile[threadIdx.x] = secret[threadIdx.x];
  __syncthreads();
  digest[threadIdx.x] = tile[63 - threadIdx.x];
  if (!SHORT) seep::scrub_dynamic_shared(tile);
}

__global__ void library_local(const unsigned *secret, unsigned *digest) {
  unsigned block[64];
  for (int i = 0; i < 64; i++) block[i] = secret[i];
  digest[threadIdx.x] = block[digest[0] & 63];
  if (!SHORT) seep::scrub_local(block);
}

__global__ void library_guard(const unsigned char *secret, unsigned *digest) {
  unsigned char block[200];
#if !SHORT
  seep::LocalScrubber<decltype(block)> scrubber(block);
#endif
  for (int i = 0; i < 200; i++) block[i] = secret[i];
  if (block[digest[0] % 200]) return;
  digest[threadIdx.x] = block[digest[1] % 200];
}

void launch(const unsigned *secret, unsigned *digest) {
  library_shared<<<1, 64>>>(secret, digest);
  library_dynamic<<<1, 64, 256>>>(secret, digest);
}
