// What the wipes cost. The example is linked in twice, as it is and as fixed, and whole calls of the two are timed in
// turn: allocation, copies, kernel, wipes and release. The host's buffers are pinned, so that slow copies hide little.
// Usage: cost PAIRS BYTES...
#include "aes.h"

#include <algorithm>
#include <chrono>
#include <cuda_runtime.h>
#include <random>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vector>

typedef decltype(aes_encrypt) Encrypt;
Encrypt aes_encrypt_original, aes_encrypt_fixed;

struct Job {
  AesPlacement placement;
  uint8_t *input, *outputs[2];
  size_t bytes;
};

static void require(const char *error) {
  if (!error) return;
  fprintf(stderr, "cost: %s\n", error);
  exit(2);
}

static void require(cudaError_t status) { require(status == cudaSuccess ? NULL : cudaGetErrorString(status)); }

static double time_microseconds(const Job &job, int is_fixed) {
  static const uint8_t KEY[16] = {1};
  Encrypt *encrypt = is_fixed ? aes_encrypt_fixed : aes_encrypt_original;
  auto start = std::chrono::steady_clock::now();
  require(encrypt(job.placement, KEY, sizeof KEY, job.input, job.outputs[is_fixed], job.bytes / AES_BLOCK_BYTES));
  require(cudaDeviceSynchronize());
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

static double quantile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  return values[(size_t)(share * (values.size() - 1))];
}

static void measure(const Job &job, int pairs) {
  static const char *const PLACES[] = {"global", "constant", "shared", "local"};
  std::vector<double> times[2], costs;
  for (int is_fixed = 0; is_fixed < 2; is_fixed++) time_microseconds(job, is_fixed); // The first call loads the kernel.
  require(memcmp(job.outputs[0], job.outputs[1], job.bytes) ? "the fix changed the ciphertext" : NULL);
  for (int pair = 0; pair < pairs; pair++) {
    for (int is_fixed : {pair % 2, 1 - pair % 2}) times[is_fixed].push_back(time_microseconds(job, is_fixed));
    costs.push_back(100 * (times[1].back() / times[0].back() - 1));
  }
  printf("%10zu  %-10s %11.1f %11.1f %+7.2f%%  %+.2f%% to %+.2f%%\n", job.bytes, PLACES[job.placement],
         quantile(times[0], 0.5), quantile(times[1], 0.5), quantile(costs, 0.5), quantile(costs, 0.25),
         quantile(costs, 0.75));
}

int main(int argc, char **argv) {
  int pairs = argc > 2 ? atoi(argv[1]) : 0;
  require(pairs < 1 ? "usage: cost PAIRS BYTES..." : NULL);
  setvbuf(stdout, NULL, _IOLBF, 0); // A run that is cut short keeps its first rows.
  // With no buffer alive, the driver would fetch and return a page for each call, and that would hide the wipes.
  void *neighbour;
  require(cudaMalloc(&neighbour, 1));
  printf("%10s  %-10s %11s %11s %8s  %s\n", "bytes", "round keys", "original us", "fixed us", "cost", "middle half");
  for (int i = 2; i < argc; i++) {
    Job job = {};
    job.bytes = strtoull(argv[i], NULL, 10) / AES_BLOCK_BYTES * AES_BLOCK_BYTES;
    require(job.bytes ? NULL : "a size must be 16 bytes or more");
    uint8_t **buffers[] = {&job.input, &job.outputs[0], &job.outputs[1]};
    for (uint8_t **buffer : buffers) require(cudaMallocHost((void **)buffer, job.bytes));
    std::generate_n((uint64_t *)job.input, job.bytes / sizeof(uint64_t), std::mt19937_64());
    for (AesPlacement placement : {AES_GLOBAL, AES_CONSTANT, AES_SHARED, AES_LOCAL}) {
      job.placement = placement;
      measure(job, pairs);
    }
    for (uint8_t **buffer : buffers) require(cudaFreeHost(*buffer));
  }
  require(cudaFree(neighbour));
  return 0;
}
