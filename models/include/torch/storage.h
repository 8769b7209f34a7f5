// Raw memory of the caching allocator, and random number generators.
#pragma once
#include "options.h"

#include <mutex>

namespace c10 {
struct DataPtr {
  void *address = nullptr;
  void *get() const noexcept { return address; }
  void *mutable_get() noexcept { return address; }
  void clear() noexcept { address = nullptr; }
  explicit operator bool() const noexcept { return address; }
};

struct Allocator {
  DataPtr allocate(size_t bytes) const noexcept { return {__seep_block_allocate(bytes)}; }
  void *raw_allocate(size_t bytes) const noexcept { return __seep_block_allocate(bytes); }
  void raw_deallocate(void *block) const noexcept { __seep_block_delete(block); }
};

struct Storage {
  const void *data() const noexcept;
  void *mutable_data() const noexcept;
  const DataPtr &data_ptr() const noexcept;
  size_t nbytes() const noexcept;
  size_t use_count() const noexcept;
  bool is_alias_of(const Storage &) const noexcept;
};
} // namespace c10

namespace at {
struct PhiloxCudaState {
  union Payload {
    uint64_t val;
    int64_t *ptr;
  };
  Payload seed_{}, offset_{};
  uint64_t offset_intragraph_ = 0;
  bool captured_ = false;
  PhiloxCudaState() = default;
  PhiloxCudaState(uint64_t seed, uint64_t offset) noexcept : seed_{seed}, offset_{offset} {}
};

struct CUDAGeneratorImpl {
  std::mutex mutex_;
  uint64_t current_seed() const noexcept;
  uint64_t get_offset() const noexcept;
  uint64_t philox_offset_per_thread() const noexcept;
  void set_current_seed(uint64_t) noexcept;
  void set_offset(uint64_t) noexcept;
  void set_philox_offset_per_thread(uint64_t) noexcept;
  PhiloxCudaState philox_cuda_state(uint64_t) noexcept { return {current_seed(), get_offset()}; }
  std::pair<uint64_t, uint64_t> philox_engine_inputs(uint64_t) noexcept { return {current_seed(), get_offset()}; }
};

struct Generator {
  void *state = nullptr;
  template <class T> T *get() const noexcept { return (T *)state; }
  bool defined() const noexcept { return state; }
  std::mutex &mutex() const noexcept;
  uint64_t current_seed() const noexcept;
  uint64_t get_offset() const noexcept;
  void set_current_seed(uint64_t) noexcept;
  void set_offset(uint64_t) noexcept;
};

template <class T> T *check_generator(optional<Generator>) noexcept;
template <class T> T *get_generator_or_default(const optional<Generator> &, const Generator &) noexcept;
void manual_seed(uint64_t) noexcept;
} // namespace at
