/* cudaCreateChannelDesc<T>(): the bits in each channel of T, which fix an array's size in bytes. */
#pragma once
#include "cuda_runtime_api.h"

#ifdef __cplusplus
#define SEEP_CHANNELS_OF(T, count, kind)                                                       \
  cudaCreateChannelDesc(8 * sizeof(T), count > 1 ? 8 * sizeof(T) : 0, count > 2 ? 8 * sizeof(T) : 0, \
                        count > 2 ? 8 * sizeof(T) : 0, cudaChannelFormatKind##kind)
#define SEEP_CHANNEL(Texel, T, count, kind) \
  template <> inline cudaChannelFormatDesc cudaCreateChannelDesc<Texel>() { return SEEP_CHANNELS_OF(T, count, kind); }
#define SEEP_CHANNELS(name, T, kind) \
  SEEP_CHANNEL(T, T, 1, kind) SEEP_CHANNEL(name##1, T, 1, kind) SEEP_CHANNEL(name##2, T, 2, kind) SEEP_CHANNEL(name##4, T, 4, kind)

template <class T> inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return cudaCreateChannelDesc(0, 0, 0, 0, cudaChannelFormatKindNone);
}
#ifdef __CHAR_UNSIGNED__
SEEP_CHANNEL(char, char, 1, Unsigned)
#else
SEEP_CHANNEL(char, char, 1, Signed)
#endif
SEEP_CHANNELS(char, signed char, Signed)
SEEP_CHANNELS(uchar, unsigned char, Unsigned)
SEEP_CHANNELS(short, short, Signed)
SEEP_CHANNELS(ushort, unsigned short, Unsigned)
SEEP_CHANNELS(int, int, Signed)
SEEP_CHANNELS(uint, unsigned, Unsigned)
SEEP_CHANNELS(float, float, Float)
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf() { return SEEP_CHANNELS_OF(short, 1, Float); }
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() { return SEEP_CHANNELS_OF(short, 2, Float); }
static inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() { return SEEP_CHANNELS_OF(short, 4, Float); }
#endif
