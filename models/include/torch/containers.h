// c10's lists, pointers and small utilities. Where the standard library has the like, that stands in.
#pragma once
#include "macros.h"

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

struct $0;
namespace seep {
// An argument of an unknown function. A pointer, or an object that may hold one, stays in `address`, where an external
// function may write through it.
struct Argument {
  void *address = nullptr;
  Argument() = default;
  Argument(std::initializer_list<Argument>) noexcept {}
  template <class T> Argument(const T &value) noexcept;
};

// A base for classes that may be asked for a method which the model lacks; see unknown.h.
struct Open {
  template <class... More> $0 $(Argument = {}, Argument = {}, Argument = {}, const More &...) const noexcept;
};
} // namespace seep

namespace c10 {
using std::make_optional;
using std::nullopt;
using std::nullopt_t;
using std::optional;
using std::string_view;

template <class T> class ArrayRef {
  const T *first = nullptr;
  size_t count = 0;

public:
  using value_type = T;
  using iterator = const T *;
  using const_iterator = const T *;
  using size_type = size_t;
  constexpr ArrayRef() = default;
  constexpr ArrayRef(const T &only) noexcept : first(&only), count(1) {}
  constexpr ArrayRef(const T *items, size_t length) noexcept : first(items), count(length) {}
  constexpr ArrayRef(const T *from, const T *to) noexcept : first(from), count(to - from) {}
  constexpr ArrayRef(const std::initializer_list<T> &items) noexcept : first(items.begin()), count(items.size()) {}
  template <class A> ArrayRef(const std::vector<T, A> &items) noexcept : first(items.data()), count(items.size()) {}
  template <size_t N> constexpr ArrayRef(const std::array<T, N> &items) noexcept : first(items.data()), count(N) {}
  template <size_t N> constexpr ArrayRef(const T (&items)[N]) noexcept : first(items), count(N) {}
  constexpr const T *data() const noexcept { return first; }
  constexpr size_t size() const noexcept { return count; }
  constexpr bool empty() const noexcept { return count == 0; }
  constexpr iterator begin() const noexcept { return first; }
  constexpr iterator end() const noexcept { return first + count; }
  constexpr iterator cbegin() const noexcept { return first; }
  constexpr iterator cend() const noexcept { return first + count; }
  constexpr auto rbegin() const { return std::make_reverse_iterator(end()); }
  constexpr auto rend() const { return std::make_reverse_iterator(begin()); }
  constexpr const T &operator[](size_t index) const noexcept { return first[index]; }
  constexpr const T &at(size_t index) const noexcept { return first[index]; }
  constexpr const T &front() const noexcept { return first[0]; }
  constexpr const T &back() const noexcept { return first[count - 1]; }
  constexpr ArrayRef slice(size_t start, size_t length) const noexcept { return {first + start, length}; }
  constexpr ArrayRef slice(size_t start) const noexcept { return {first + start, count - start}; }
  std::vector<T> vec() const { return std::vector<T>(first, first + count); }
  bool equals(ArrayRef other) const noexcept {
    if constexpr (std::is_same_v<T, int64_t>)
      return __seep_shapes_equal(first, count, other.first, other.count);
    else
      return std::equal(begin(), end(), other.begin(), other.end());
  }
  friend bool operator==(ArrayRef a, ArrayRef b) noexcept { return a.equals(b); }
  friend bool operator!=(ArrayRef a, ArrayRef b) noexcept { return !a.equals(b); }
};
template <class T> std::ostream &operator<<(std::ostream &, ArrayRef<T>);
template <class T> using HeaderOnlyArrayRef = ArrayRef<T>;
using IntArrayRef = ArrayRef<int64_t>;
using IntList = IntArrayRef;

template <class T> struct OptionalArrayRef : std::optional<ArrayRef<T>> {
  using std::optional<ArrayRef<T>>::optional;
  OptionalArrayRef() = default;
  OptionalArrayRef(const T &only) : std::optional<ArrayRef<T>>(only) {}
  OptionalArrayRef(const std::initializer_list<T> &items) : std::optional<ArrayRef<T>>(items) {}
};
using OptionalIntArrayRef = OptionalArrayRef<int64_t>;

template <class T, unsigned N = 0> struct SmallVector : std::vector<T> {
  using std::vector<T>::vector;
  SmallVector() = default;
  explicit SmallVector(ArrayRef<T> items) : std::vector<T>(items.begin(), items.end()) {}
  template <class Iterator> void append(Iterator from, Iterator to) { this->insert(this->end(), from, to); }
};
using DimVector = SmallVector<int64_t, 5>;

template <class T> struct List : std::vector<T> {
  using std::vector<T>::vector;
  List() = default;
  explicit List(ArrayRef<T> items) : std::vector<T>(items.begin(), items.end()) {}
  T get(size_t index) const { return (*this)[index]; }
  void set(size_t index, T value) { (*this)[index] = value; }
  std::vector<T> vec() const { return *this; }
};

template <class Key, class Value> struct Dict : std::unordered_map<Key, Value> {
  void insert(const Key &key, const Value &value) { this->emplace(key, value); }
  bool contains(const Key &key) const { return this->count(key); }
};

// Sizes are symbolic only while a model is being traced.
class SymInt {
  int64_t value;

public:
  SymInt(int64_t number = 0) noexcept : value(number) {}
  operator int64_t() const noexcept { return value; }
  int64_t expect_int() const noexcept { return value; }
  int64_t guard_int(const char *, int64_t) const noexcept { return value; }
  int64_t as_int_unchecked() const noexcept { return value; }
};
using SymIntArrayRef = IntArrayRef;

struct intrusive_ptr_target {};
template <class T> using intrusive_ptr = std::shared_ptr<T>;
template <class T, class... Arguments> intrusive_ptr<T> make_intrusive(Arguments &&...arguments) {
  return intrusive_ptr<T>(new T(std::forward<Arguments>(arguments)...));
}

template <class T> struct MaybeOwned {
  T value;
  static MaybeOwned borrowed(const T &other) { return {other}; }
  static MaybeOwned owned(T &&other) { return {other}; }
  const T &operator*() const noexcept { return value; }
  const T *operator->() const noexcept { return &value; }
};

template <class T> struct integer_range {
  struct iterator {
    T value;
    constexpr T operator*() const noexcept { return value; }
    constexpr void operator++() noexcept { ++value; }
    constexpr bool operator!=(iterator end) const noexcept { return value < end.value; }
  };
  T from, to;
  constexpr iterator begin() const noexcept { return {from}; }
  constexpr iterator end() const noexcept { return {to}; }
};
template <class T> constexpr integer_range<T> irange(T to) noexcept { return {T(), to}; }
template <class From, class T> constexpr integer_range<T> irange(From from, T to) noexcept { return {T(from), to}; }

template <class Iterator> int64_t multiply_integers(Iterator from, Iterator to) {
  int64_t product = 1;
  for (; from != to; ++from) product *= *from;
  return product;
}
template <class Items> int64_t multiply_integers(const Items &items) {
  return multiply_integers(items.begin(), items.end());
}
inline int64_t maybe_wrap_dim(int64_t dim, int64_t rank, bool = true) noexcept { return dim < 0 ? dim + rank : dim; }

template <class... Parts> std::string str(const Parts &...) { return {}; }

struct Error : std::exception {
  template <class... Parts> Error(const Parts &...) noexcept {}
  const char *what_without_backtrace() const noexcept;
  const std::string &msg() const;
};

struct once_flag {
  bool is_done = false;
};
template <class Function, class... Arguments>
void call_once(once_flag &flag, Function &&function, Arguments &&...arguments) {
  if (!flag.is_done) function(std::forward<Arguments>(arguments)...);
  flag.is_done = true;
}
} // namespace c10

namespace at {
template <class T> constexpr C10_HOST_DEVICE T ceil_div(T a, T b) noexcept { return (a + b - 1) / b; }
template <class T> constexpr C10_HOST_DEVICE T round_up(T a, T b) noexcept { return ceil_div(a, b) * b; }

int get_num_threads() noexcept;
int get_thread_num() noexcept;
void set_num_threads(int) noexcept;
namespace internal {
constexpr int64_t GRAIN_SIZE = 32768;
}
template <class Body> void parallel_for(int64_t begin, int64_t end, int64_t, const Body &body) {
  if (begin < end) body(begin, end);
}
} // namespace at
