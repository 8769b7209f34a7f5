// Virtual memory API: the block is unmapped with its secret, but its handle lives on; it is mapped again and wiped.
#include <cuda.h>

void Park(const void* private_key, size_t granule, CUdeviceptr target) {
  CUmemAllocationProp prop = {};
  prop.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  prop.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  const CUmemAccessDesc access = {prop.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CUmemGenericAllocationHandle block;
  CUdeviceptr first, second;
  cuMemCreate(&block, granule, &prop, 0);
  cuMemAddressReserve(&first, granule, 0, 0, 0);
  cuMemAddressReserve(&second, granule, 0, 0, 0);

  cuMemMap(first, granule, 0, block, 0);
  cuMemSetAccess(first, granule, &access, 1);
  cuMemcpyHtoD(first, private_key, granule);
  cuCtxSynchronize();
  cuMemUnmap(first, granule);

  cuMemMap(second, granule, 0, block, 0);
  cuMemSetAccess(second, granule, &access, 1);
  cuMemcpyDtoD(target, second, granule);
  cuMemsetD8(second, 0, granule);
  cuCtxSynchronize();
  cuMemUnmap(second, granule);
  cuMemRelease(block);
  cuMemAddressFree(first, granule);
  cuMemAddressFree(second, granule);
}
