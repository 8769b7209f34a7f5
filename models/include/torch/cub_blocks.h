// CUB's block and warp collectives, as CUDA 13.0 declares them. Each body keeps what matters to seep: which elements of
// global memory are read and written, that data passes through the temporary storage, and that a result comes from all
// threads' inputs. It computes nothing.
#pragma once
#ifdef __CUDACC__
#include "../prelude/cub_operators.h"

// Has no body, so that `result` becomes some unknown function of `input`.
extern "C" __device__ void __seep_collect(void *result, const void *input);

namespace cub {

enum BlockLoadAlgorithm {
  BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED, BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};
enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED, BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};
enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };

namespace seep {

// Raw bytes, as shared memory takes no constructors.
template <class T, int Count> struct Storage {
  alignas(T) char bytes[sizeof(T) * Count];
  __device__ void keep(int index, const T &item) { __builtin_memcpy(bytes + index * sizeof(T), &item, sizeof(T)); }
};

template <class T, int Count, int X, int Y, int Z> class Collective {
 public:
  struct TempStorage : Storage<T, Count> {};
  __device__ Collective() : storage(own_storage()) {}
  __device__ Collective(TempStorage &given) : storage(given) {}

 protected:
  TempStorage &storage;

  static __device__ int rank() {
    return threadIdx.x + (Y > 1 ? threadIdx.y * X : 0) + (Z > 1 ? threadIdx.z * X * Y : 0);
  }
  __device__ T collect(const T &input) {
    T result = input;
    if (rank() < Count) storage.keep(rank(), input);
    __seep_collect(&result, &input);
    return result;
  }
  template <int Items> __device__ T collect(const T (&inputs)[Items]) {
    T result = inputs[0];
    __seep_collect(&result, inputs);
    return collect(result);
  }

 private:
  static __device__ TempStorage &own_storage() {
    __shared__ TempStorage own;
    return own;
  }
};

// Both lists of algorithms have the striped one second, and those that exchange items from the fourth on.
template <class T, int X, int Items, int Algorithm, int Y, int Z>
class Transfer : public Collective<T, (Algorithm >= 3 ? X * Y * Z * Items : 1), X, Y, Z> {
 public:
  using Transfer::Collective::Collective;

 protected:
  static __device__ int place(int item) {
    return Algorithm == 1 ? item * X * Y * Z + Transfer::rank() : Transfer::rank() * Items + item;
  }
  __device__ void exchange(T (&items)[Items]) {
    if (Algorithm < 3) return;
    __builtin_memcpy(this->storage.bytes + Transfer::rank() * sizeof items, items, sizeof items);
    if (Algorithm == 3) __syncthreads();
  }
};

} // namespace seep

template <class T, int X, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int Y = 1, int Z = 1>
class BlockLoad : public seep::Transfer<T, X, Items, Algorithm, Y, Z> {
 public:
  using BlockLoad::Transfer::Transfer;
  template <class From> __device__ void Load(From from, T (&items)[Items]) {
    for (int i = 0; i < Items; i++) items[i] = from[this->place(i)];
    this->exchange(items);
  }
  template <class From> __device__ void Load(From from, T (&items)[Items], int valid) {
    for (int i = 0; i < Items; i++)
      if (this->place(i) < valid) items[i] = from[this->place(i)];
    this->exchange(items);
  }
  template <class From, class Default> __device__ void Load(From from, T (&items)[Items], int valid, Default other) {
    for (int i = 0; i < Items; i++) items[i] = other;
    Load(from, items, valid);
  }
};

template <class T, int X, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int Y = 1, int Z = 1>
class BlockStore : public seep::Transfer<T, X, Items, Algorithm, Y, Z> {
 public:
  using BlockStore::Transfer::Transfer;
  template <class To> __device__ void Store(To to, T (&items)[Items]) {
    this->exchange(items);
    for (int i = 0; i < Items; i++) to[this->place(i)] = items[i];
  }
  template <class To> __device__ void Store(To to, T (&items)[Items], int valid) {
    this->exchange(items);
    for (int i = 0; i < Items; i++)
      if (this->place(i) < valid) to[this->place(i)] = items[i];
  }
};

template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int Y = 1, int Z = 1>
class BlockReduce : public seep::Collective<T, (X * Y * Z + 31) / 32, X, Y, Z> {
 public:
  using BlockReduce::Collective::Collective;
  template <class Operator> __device__ T Reduce(T input, Operator, int = 0) { return Sum(input); }
  template <int Items, class Operator> __device__ T Reduce(T (&inputs)[Items], Operator) { return Sum(inputs); }
  template <int Items> __device__ T Sum(T (&inputs)[Items]) { return this->collect(inputs); }
  __device__ T Sum(T input, int = 0) { return this->collect(input); }
};

template <class T, int Lanes = 32> class WarpReduce {
 public:
  struct TempStorage {};
  __device__ WarpReduce(TempStorage &) {}
  template <class Operator> __device__ T Reduce(T input, Operator, int = 0) { return Sum(input); }
  template <class Flag> __device__ T HeadSegmentedSum(T input, Flag) { return Sum(input); }
  template <class Flag> __device__ T TailSegmentedSum(T input, Flag) { return Sum(input); }
  template <class Flag, class Operator> __device__ T HeadSegmentedReduce(T input, Flag, Operator) { return Sum(input); }
  template <class Flag, class Operator> __device__ T TailSegmentedReduce(T input, Flag, Operator) { return Sum(input); }
  __device__ T Sum(T input, int = 0) {
    T result = input;
    __seep_collect(&result, &input);
    return result;
  }
};

} // namespace cub
#endif
