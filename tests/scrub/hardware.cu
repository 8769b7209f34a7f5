// Runs the scrub library. Each kind of memory is filled with this program's canary, given up with and without a wipe,
// obtained again, and searched for that canary alone. It fails if a wipe leaves any, or changes a result. With an
// argument it times the wipes too. The stand-in for CUDA runs it without the parts that need a toolkit.
#include "seep_scrub.h"
#include "seep_scrub_device.cuh"

#ifdef __NVCC__
#include "chacha20.h"
#include "seep_scrub_array.h"
#include "seep_scrub_thrust.cuh"
#endif

#include <stdio.h>
#include <time.h>

enum { WORDS = 256, BYTES = WORDS * sizeof(unsigned), THREADS = 32, SKIPPED = 77 };
enum Place { STATIC_SHARED, DYNAMIC_SHARED, LOCAL };

__constant__ unsigned c_words[WORDS];
__device__ unsigned d_found;

__host__ __device__ static unsigned canary(unsigned index) { return 0x5eeb0000U + index; }

__global__ void plant(unsigned *words) {
  for (unsigned i = threadIdx.x; i < WORDS; i += blockDim.x) words[i] = canary(i);
}

__global__ void search(const unsigned *words) {
  for (unsigned i = threadIdx.x; i < WORDS; i += blockDim.x)
    if (words[i] == canary(i)) atomicAdd(&d_found, 1U);
}

// One kernel plants and searches, so that both find the memory in the same place.
template <Place place> __global__ void visit(bool plants, bool wipes) {
  __shared__ unsigned fixed[WORDS];
  extern __shared__ unsigned dynamic[];
  unsigned own[WORDS];
  volatile unsigned *words = place == LOCAL ? own : place == STATIC_SHARED ? fixed : dynamic;
  for (unsigned i = 0; threadIdx.x == 0 && i < WORDS; i++) {
    unsigned at = (i + d_found * plants) % WORDS;
    if (plants)
      words[at] = canary(at);
    else if (words[at] == canary(at))
      d_found++;
  }
  if (wipes && place == LOCAL) seep::scrub_local(own);
  if (wipes && place == STATIC_SHARED) seep::scrub_shared(fixed);
  if (wipes && place == DYNAMIC_SHARED) seep::scrub_dynamic_shared(dynamic);
}

static unsigned take_found() {
  unsigned found = 0, none = 0;
  cudaDeviceSynchronize();
  cudaMemcpyFromSymbol(&found, d_found, sizeof found);
  cudaMemcpyToSymbol(d_found, &none, sizeof none);
  return found;
}

// The planting kernel is on a non-blocking stream, which a bare memset would overtake.
template <typename Obtain, typename Release, typename Scrub>
static unsigned reuse(bool wipes, Obtain obtain, Release release, Scrub scrub) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  void *neighbour = NULL, *words = NULL; // The neighbour keeps the driver from giving the page back.
  obtain(&neighbour, stream);
  obtain(&words, stream);
  plant<<<1, THREADS, 0, stream>>>((unsigned *)words);
  if (wipes)
    scrub(words, stream);
  else
    release(words, stream);
  cudaStreamSynchronize(stream);
  obtain(&words, stream);
  search<<<1, THREADS, 0, stream>>>((unsigned *)words);
  scrub(words, stream);
  scrub(neighbour, stream);
  cudaStreamDestroy(stream);
  return take_found();
}

static void free_plainly(void *words, cudaStream_t) { cudaFree(words); }
static void free_wiped(void *words, cudaStream_t) { seep_scrub_free(words, BYTES); }

static unsigned device(bool wipes) {
  return reuse(wipes, [](void **words, cudaStream_t) { cudaMalloc(words, BYTES); }, free_plainly, free_wiped);
}

static unsigned managed(bool wipes) {
  return reuse(wipes, [](void **words, cudaStream_t) { cudaMallocManaged(words, BYTES); }, free_plainly, free_wiped);
}

static unsigned pinned(bool wipes) {
  return reuse(
      wipes, [](void **words, cudaStream_t) { cudaMallocHost(words, BYTES); },
      [](void *words, cudaStream_t) { cudaFreeHost(words); },
      [](void *words, cudaStream_t) { seep_scrub_free_host(words, BYTES); });
}

static unsigned ordered(bool wipes) {
  return reuse(
      wipes, [](void **words, cudaStream_t stream) { cudaMallocAsync(words, BYTES, stream); },
      [](void *words, cudaStream_t stream) { cudaFreeAsync(words, stream); },
      [](void *words, cudaStream_t stream) { seep_scrub_free_async(words, BYTES, stream); });
}

static unsigned symbol(bool wipes) {
  unsigned words[WORDS], found = 0;
  for (unsigned i = 0; i < WORDS; i++) words[i] = canary(i);
  cudaMemcpyToSymbol(c_words, words, BYTES);
  if (wipes) seep_scrub_symbol(&c_words, BYTES);
  cudaMemcpyFromSymbol(words, c_words, BYTES);
  for (unsigned i = 0; i < WORDS; i++) found += words[i] == canary(i);
  return found;
}

template <Place place> static unsigned on_chip(bool wipes) {
  visit<place><<<1, THREADS, BYTES>>>(true, wipes);
  visit<place><<<1, THREADS, BYTES>>>(false, true);
  return take_found();
}

#ifdef __NVCC__
template <size_t depth> static unsigned array(bool wipes) {
  unsigned words[WORDS], found = 0;
  for (unsigned i = 0; i < WORDS; i++) words[i] = canary(i);
  const cudaExtent extent = {16, WORDS / 16 / (depth ? depth : 1), depth};
  cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned>();
  cudaMemcpy3DParms in = {}, out = {};
  cudaMalloc3DArray(&in.dstArray, &format, extent);
  out.srcArray = in.dstArray;
  in.srcPtr = out.dstPtr = make_cudaPitchedPtr(words, extent.width * sizeof *words, extent.width, extent.height);
  in.extent = out.extent = make_cudaExtent(extent.width, extent.height, depth ? depth : 1);
  in.kind = out.kind = cudaMemcpyDefault;
  cudaMemcpy3D(&in);
  if (wipes) seep_scrub_array(in.dstArray, extent, sizeof *words);
  cudaMemcpy3D(&out);
  seep_scrub_free_array(in.dstArray, extent, sizeof *words);
  for (unsigned i = 0; i < WORDS; i++) found += words[i] == canary(i);
  return found;
}

template <typename Vector> static void plant_in_vector() {
  Vector vector(WORDS);
  plant<<<1, THREADS>>>(thrust::raw_pointer_cast(vector.data()));
}

static unsigned thrust_vector(bool wipes) {
  void *neighbour, *words;
  cudaMalloc(&neighbour, BYTES);
  (wipes ? plant_in_vector<seep::scrubbed_vector<unsigned>> : plant_in_vector<thrust::device_vector<unsigned>>)();
  cudaMalloc(&words, BYTES);
  search<<<1, THREADS>>>((unsigned *)words);
  seep_scrub_free(words, BYTES);
  cudaFree(neighbour);
  return take_found();
}

// The vault example as `seep fix` leaves it, on the start of the message of RFC 8439, section 2.4.2.
static bool vault_is_right() {
  uint8_t key[32], nonce[12] = {0, 0, 0, 0, 0, 0, 0, 0x4a}, data[] = "Ladies a";
  for (int i = 0; i < 32; i++) key[i] = i;
  bool is_right = chacha20_apply(key, nonce, data, 8) && memcmp(data, "\x6e\x2e\x35\x9a\x25\x68\xf9\x80", 8) == 0;
  printf("fixed vault: %s\n", is_right ? "right" : "WRONG");
  return is_right;
}
#endif

static double microseconds() {
  timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

// The least of several runs, from an idle device to an idle device.
template <typename Prepare, typename Work> static double fastest(Prepare prepare, Work work) {
  double least = 1e300;
  for (int run = 0; run < 21; run++) {
    prepare();
    cudaDeviceSynchronize();
    double start = microseconds();
    work();
    cudaDeviceSynchronize();
    double spent = microseconds() - start;
    if (spent < least) least = spent;
  }
  return least;
}

template <Place place> static void time_on_chip(const char *name) {
  double times[2];
  for (int wipes = 0; wipes < 2; wipes++)
    times[wipes] = fastest([] {}, [&] { visit<place><<<64, THREADS, BYTES>>>(true, wipes); });
  printf("%s, %d bytes: kernel %.1f us, with the wipe %.1f us\n", name, BYTES, times[0], times[1]);
}

static void time_wipes(size_t largest) {
  for (size_t bytes = 4096; bytes <= largest; bytes *= 256) {
    void *buffer = NULL;
    auto obtain = [&] { cudaMalloc(&buffer, bytes); };
    printf("%zu bytes: cudaFree %.1f us, seep_scrub_free %.1f us\n", bytes, fastest(obtain, [&] { cudaFree(buffer); }),
           fastest(obtain, [&] { seep_scrub_free(buffer, bytes); }));
  }
  time_on_chip<STATIC_SHARED>("shared");
  time_on_chip<LOCAL>("local");
}

int main(int count, char **arguments) {
  static const struct {
    const char *name;
    unsigned (*run)(bool wipes);
  } kinds[] = {
      {"device", device},
      {"managed", managed},
      {"pinned", pinned},
      {"stream-ordered", ordered},
      {"symbol", symbol},
      {"shared", on_chip<STATIC_SHARED>},
      {"dynamic shared", on_chip<DYNAMIC_SHARED>},
      {"local", on_chip<LOCAL>},
#ifdef __NVCC__
      {"array", array<0>},
      {"3D array", array<4>},
      {"Thrust", thrust_vector},
#endif
  };
  int devices = 0;
  if (cudaGetDeviceCount(&devices) != cudaSuccess || !devices) return puts("There is no CUDA device."), SKIPPED;
  bool is_good = true;
  for (const auto &kind : kinds) {
    unsigned with = kind.run(true), without = kind.run(false);
    printf("%s: %u of %d words left without a wipe, %u with\n", kind.name, without, WORDS, with);
    is_good &= !with;
  }
#ifdef __NVCC__
  is_good &= vault_is_right();
#endif
  if (count > 1) time_wipes(strtoull(arguments[1], NULL, 10));
  cudaError_t status = cudaGetLastError();
  if (status != cudaSuccess) puts(cudaGetErrorString(status));
  return !is_good || status != cudaSuccess;
}
