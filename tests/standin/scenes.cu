// Small programs whose truth is plain, for tests/e2e/test_standin.py. The argument names one.
#include <stdio.h>
#include <sys/random.h>

static unsigned canary[16];
__constant__ unsigned table[8];

struct Scale {
  unsigned factors[5];
};

template <class T> static T *obtain(size_t bytes) {
  T *buffer;
  cudaMalloc(&buffer, bytes);
  return buffer;
}

__global__ void add_up(unsigned *total, Scale scale) {
  extern __shared__ unsigned partial[];
  unsigned t = threadIdx.y * blockDim.x + threadIdx.x;
  partial[t] = (blockIdx.x * 64 + t) * scale.factors[4];
  for (unsigned step = 32; step > 0; step /= 2) {
    __syncthreads();
    if (t < step) partial[t] += partial[t + step];
  }
  if (t == 0) atomicAdd(total, partial[0]);
}

static void sum() {
  unsigned *total = obtain<unsigned>(4), result;
  cudaMemset(total, 0, 4);
  add_up<<<4, dim3(16, 4), 256>>>(total, Scale{{0, 0, 0, 0, 3}});
  cudaMemcpy(&result, total, 4, cudaMemcpyDeviceToHost);
  printf("%u\n", result);
  cudaFree(total);
}

static void short_wipe() {
  void *buffer = obtain<void>(64);
  cudaMemcpy(buffer, canary, 64, cudaMemcpyHostToDevice);
  cudaMemset(buffer, 0, 16);
  cudaFree(buffer);
}

template <class Word> __global__ void spread(bool wipes_shared) {
  __shared__ unsigned tile[8];
  unsigned words[8];
  for (int i = 0; i < 8; i++) words[i] = ~table[i];
  tile[threadIdx.x] = words[threadIdx.x];
  for (int i = 0; i < 8; i++) ((Word *)words)[i] = 0;
  if (wipes_shared) tile[threadIdx.x] = 0;
}

static void everywhere() {
  cudaMemcpyToSymbol(table, canary, sizeof table);
  spread<unsigned><<<1, 8>>>(false);
}

static void wiped_everywhere() {
  const unsigned zeros[8] = {};
  cudaMemcpyToSymbol(table, canary, sizeof table);
  spread<volatile unsigned><<<1, 8>>>(true);
  cudaMemcpyToSymbol(table, zeros, sizeof table);
}

template <unsigned flags, bool waits> static void race() {
  cudaStream_t stream;
  cudaEvent_t event;
  cudaStreamCreateWithFlags(&stream, flags);
  cudaEventCreate(&event);
  void *buffer = obtain<void>(64);
  cudaMemcpyAsync(buffer, canary, 64, cudaMemcpyHostToDevice, stream);
  cudaEventRecord(event, stream);
  if (waits) cudaStreamWaitEvent(0, event);
  cudaMemset(buffer, 0, 64);
  cudaFree(buffer);
}

static void stale() {
  char *first = obtain<char>(64), *second = obtain<char>(64), host[64];
  cudaMemset(first, 0, 40);
  cudaMemcpy(second, first, 64, cudaMemcpyDeviceToDevice);
  cudaMemcpy(host, second, 64, cudaMemcpyDeviceToHost);
  cudaFree(first);
  cudaFree(second);
}

static void misuse() {
  void *buffer = obtain<void>(64);
  cudaMemset(buffer, 0, 65);
  cudaFreeHost(buffer);
}

static void reuse() {
  unsigned word = 0x04030201;
  for (cudaMemcpyKind kind : (cudaMemcpyKind[]){cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost}) {
    unsigned *buffer = obtain<unsigned>(4);
    bool is_up = kind == cudaMemcpyHostToDevice;
    cudaMemcpy(is_up ? buffer : &word, is_up ? &word : buffer, 4, kind);
    cudaFree(buffer);
  }
  printf("%x\n", word);
}

__global__ void read_clock() {
  unsigned now;
  asm volatile("mov.u32 %0, %%clock;" : "=r"(now));
}

int main(int, char **argv) {
  const struct {
    const char *name;
    void (*run)();
  } scenes[] = {
      {"sum", sum},
      {"short_wipe", short_wipe},
      {"everywhere", everywhere},
      {"wiped_everywhere", wiped_everywhere},
      {"race", race<cudaStreamNonBlocking, false>},
      {"race_with_event", race<cudaStreamNonBlocking, true>},
      {"race_on_blocking_stream", race<cudaStreamDefault, false>},
      {"stale", stale},
      {"misuse", misuse},
      {"reuse", reuse},
      {"assembly", [] { read_clock<<<1, 1>>>(); }},
  };
  getrandom(canary, sizeof canary, 0);
  for (const auto &scene : scenes)
    if (strcmp(scene.name, argv[1]) == 0) {
      scene.run();
      return 0;
    }
  return 2;
}
