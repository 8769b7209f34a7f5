/* Warp matching and sleeping. clang's intrinsics header includes this file by name. */
#pragma once

#define SEEP_MATCH(T, bits, Word)                                                \
  SEEP_DEVICE unsigned __match_any_sync(unsigned lanes, T value) {               \
    return __match##bits##_any_sync(lanes, __builtin_bit_cast(Word, value));     \
  }                                                                              \
  SEEP_DEVICE unsigned __match_all_sync(unsigned lanes, T value, int *agreed) {  \
    return __match##bits##_all_sync(lanes, __builtin_bit_cast(Word, value), agreed); \
  }
SEEP_MATCH(int, 32, unsigned)
SEEP_MATCH(unsigned, 32, unsigned)
SEEP_MATCH(float, 32, unsigned)
SEEP_MATCH(long, 64, unsigned long)
SEEP_MATCH(unsigned long, 64, unsigned long)
SEEP_MATCH(long long, 64, unsigned long long)
SEEP_MATCH(unsigned long long, 64, unsigned long long)
SEEP_MATCH(double, 64, unsigned long long)

SEEP_DEVICE void __nanosleep(unsigned) {}
