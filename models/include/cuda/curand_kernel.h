/* cuRAND's device API. A state has the toolkit's size; seeding fills it and a draw advances it.
 * The numbers are not cuRAND's, which nothing here depends on. */
#pragma once
#include "seep_cuda_macros.h"
#include <curand.h>

#define SEEP_DRAW(State, T, name, result) SEEP_DEVICE T name(State *state) { return result; }
#define SEEP_GENERATOR(State, words, bytes)                                                                      \
  typedef struct __align__(bytes) State { unsigned word[words]; } State##_t;                                     \
  SEEP_DEVICE void curand_init(unsigned long long origin, unsigned long long sequence, unsigned long long skip,  \
                               State *state) {                                                                   \
    for (unsigned &word : state->word) word = (unsigned)(origin + sequence + skip);                              \
  }                                                                                                              \
  SEEP_DEVICE void skipahead(unsigned long long skip, State *state) { state->word[0] += (unsigned)skip; }        \
  SEEP_DRAW(State, unsigned, curand, ++state->word[0])                                                           \
  SEEP_DRAW(State, float, curand_uniform, curand(state) / 4294967296.0F)                                         \
  SEEP_DRAW(State, double, curand_uniform_double, curand_uniform(state))                                         \
  SEEP_DRAW(State, float, curand_normal, normcdfinvf(curand_uniform(state)))                                     \
  SEEP_DRAW(State, double, curand_normal_double, curand_normal(state))                                           \
  SEEP_DRAW(State, float2, curand_normal2, make_float2(curand_normal(state), curand_normal(state)))              \
  SEEP_DRAW(State, double2, curand_normal2_double, make_double2(curand_normal(state), curand_normal(state)))     \
  SEEP_DEVICE float curand_log_normal(State *state, float mean, float spread) {                                  \
    return expf(mean + spread * curand_normal(state));                                                           \
  }                                                                                                              \
  SEEP_DEVICE unsigned curand_poisson(State *state, double mean) { return (unsigned)(mean + curand_normal(state)); }

#ifdef __CUDA__
SEEP_GENERATOR(curandStateXORWOW, 12, 8)
SEEP_GENERATOR(curandStateMRG32k3a, 12, 8)
SEEP_GENERATOR(curandStatePhilox4_32_10, 16, 16)
#define SEEP_DRAW_FOUR(T, name, one) \
  SEEP_DRAW(curandStatePhilox4_32_10, T, name, make_##T(one(state), one(state), one(state), one(state)))
SEEP_DRAW_FOUR(uint4, curand4, curand)
SEEP_DRAW_FOUR(float4, curand_uniform4, curand_uniform)
SEEP_DRAW_FOUR(float4, curand_normal4, curand_normal)
#else
typedef struct __align__(8) curandStateXORWOW { unsigned word[12]; } curandStateXORWOW_t;
#endif
typedef struct curandStateXORWOW curandState, curandState_t;
