// The probe's CUDA kernels; probe/kernel.h has their design. The build turns them into PTX with clang and no toolkit.
// Threads never touch each other's words, so there is no barrier. The code is also plain C, so that the tests' stand-in
// driver can run it on memory of its own, with its own definitions of the macros.
#include "probe/kernel.h"

#ifdef __CUDA__
#define KERNEL(most_threads) extern "C" __attribute__((global, launch_bounds(most_threads))) void
#define INLINE static inline __attribute__((device, always_inline))
#define THREAD __nvvm_read_ptx_sreg_tid_x()
#define BLOCK __nvvm_read_ptx_sreg_ctaid_x()
#define ADD(address, value) __nvvm_atom_add_gen_i((int *)(address), (int)(value))
#define UNROLLED _Pragma("unroll")
#define ROLLED _Pragma("nounroll")
#define LOCAL_WORDS(name) uint32_t name[KERNEL_PRIVATE_WORDS]
// The empty assembly hides from LLVM that the registers start undefined.
#define REGISTER_WORDS(name)                                                                                           \
  uint32_t name[KERNEL_PRIVATE_WORDS];                                                                                 \
  UNROLLED for (uint32_t i = 0; i < KERNEL_PRIVATE_WORDS; i++) asm volatile("" : "=r"(name[i]))
#define SPILLED_WORDS REGISTER_WORDS
extern __attribute__((shared)) uint32_t shared_words[];
#endif

typedef struct {
  uint32_t first, second;
} Matches;

INLINE void compare(Matches *matches, const ProbeOrder *order, uint32_t word) {
  uint32_t product = word * order->multiplier;
  matches->first += product == order->products[0];
  matches->second += product == order->products[1];
}

INLINE void report(Matches matches, uint32_t *found) {
  uint32_t pairs = matches.first < matches.second ? matches.first : matches.second;
  if (pairs) ADD(found, pairs);
}

// Works on `pairs` pairs of words, `stride` words apart.
INLINE void visit(volatile uint32_t *words, uint32_t pairs, uint32_t stride, const ProbeOrder *order, uint32_t *found) {
  if (order->steps & STEP_PLANT) {
    ROLLED for (uint32_t i = 0; i < pairs; i++) {
      words[i * stride] = order->shares[0][0] + order->shares[0][1];
      words[i * stride + 1] = order->shares[1][0] + order->shares[1][1];
    }
  }
  if (order->steps & STEP_WIPE) {
    ROLLED for (uint32_t i = 0; i < pairs; i++) {
      words[i * stride] = 0;
      words[i * stride + 1] = 0;
    }
  }
  Matches matches = {0, 0};
  ROLLED for (uint32_t i = 0; i < pairs; i++) {
    compare(&matches, order, words[i * stride]);
    compare(&matches, order, words[i * stride + 1]);
  }
  report(matches, found);
}

// Each register is filled by a volatile load, which no compiler may merge with another or put off. The canary is
// summed in shared memory, so that it is in no register but those that the wipe clears.
INLINE void visit_registers(uint32_t *words, const ProbeOrder *order, uint32_t *found) {
  uint32_t *pair = &shared_words[2 * THREAD];
  volatile uint32_t *source = pair;
  if (order->steps & STEP_PLANT) {
    UNROLLED for (uint32_t i = 0; i < 2; i++) {
      source[i] = order->shares[i][0];
      ADD(&pair[i], order->shares[i][1]);
    }
    UNROLLED for (uint32_t i = 0; i < KERNEL_PRIVATE_WORDS; i++) words[i] = source[i % 2];
    source[0] = 0;
    source[1] = 0;
  }
  if (order->steps & STEP_WIPE) {
    UNROLLED for (uint32_t i = 0; i < KERNEL_PRIVATE_WORDS; i++) words[i] = source[i % 2];
  }
  Matches matches = {0, 0};
  UNROLLED for (uint32_t i = 0; i < KERNEL_PRIVATE_WORDS; i++) compare(&matches, order, words[i]);
  report(matches, found);
}

// All kernels take the same arguments. `pairs` is each thread's part; as it is not a constant, an array that is
// indexed up to it cannot move into registers.
#define OPTIONAL __attribute__((unused))
#define ARGUMENTS const ProbeOrder order, uint32_t *found, OPTIONAL uint32_t *buffer, OPTIONAL uint32_t pairs

KERNEL(KERNEL_THREADS) seep_buffer(ARGUMENTS) {
  visit(buffer + 2 * (BLOCK * KERNEL_THREADS * pairs + THREAD), pairs, 2 * KERNEL_THREADS, &order, found);
}

KERNEL(KERNEL_THREADS) seep_shared(ARGUMENTS) {
  visit(&shared_words[2 * THREAD], pairs, 2 * KERNEL_THREADS, &order, found);
}

KERNEL(KERNEL_THREADS) seep_local(ARGUMENTS) {
  LOCAL_WORDS(words);
  visit(words, pairs, 2, &order, found);
}

KERNEL(KERNEL_THREADS) seep_register(ARGUMENTS) {
  REGISTER_WORDS(words);
  visit_registers(words, &order, found);
}

// To be ready for blocks of 1024 threads, the compiler may use only 64 registers, and has to spill the other words.
KERNEL(1024) seep_spill(ARGUMENTS) {
  SPILLED_WORDS(words);
  visit_registers(words, &order, found);
}
