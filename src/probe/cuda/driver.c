// Finds the CUDA driver's functions at run time.
#include "probe/cuda/driver.h"

#include "probe/backend.h"

#include <dlfcn.h>
#include <stdlib.h>

#define LIBRARY_STEM "libcuda.so."

bool cuda_driver_check(const CudaDriver *driver, CudaResult result, const char *symbol, GError **error) {
  if (!result) return true;
  const char *name = NULL;
  if (driver->cuGetErrorName(result, &name)) return probe_fail(error, "%s failed with error %u", symbol, result);
  return probe_fail(error, "%s failed with %s", symbol, name);
}

bool cuda_driver_load(CudaDriver *driver, GError **error) {
  void *library = dlopen(LIBRARY_STEM "1", RTLD_NOW);
  if (!library) return probe_fail(error, "NVIDIA's driver could not be loaded (%s)", dlerror());
  const char *missing = NULL;
#define FIND(symbol, parameters) driver->symbol = (CudaResult(*) parameters)dlsym(library, #symbol);
#define REQUIRE(symbol, parameters) missing = driver->symbol ? missing : #symbol;
  CUDA_FUNCTIONS(FIND)
  CUDA_POOL_FUNCTIONS(FIND)
  CUDA_FUNCTIONS(REQUIRE)
  if (missing) return probe_fail(error, "NVIDIA's driver is too old: it has no %s", missing);
  CudaResult result = driver->cuInit(0);
  if (result == RESULT_NO_DEVICE) return probe_fail(error, "NVIDIA's driver finds no GPU");
  return cuda_driver_check(driver, result, "cuInit", error);
}

char *cuda_driver_release(const CudaDriver *driver) {
  Dl_info place;
  g_autofree char *path = dladdr((void *)driver->cuInit, &place) ? realpath(place.dli_fname, NULL) : NULL;
  const char *stem = path ? g_strrstr(path, "/" LIBRARY_STEM) : NULL;
  const char *release = stem ? stem + strlen("/" LIBRARY_STEM) : "";
  return strchr(release, '.') ? g_strdup(release) : NULL;
}
