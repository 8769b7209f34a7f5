// pybind11. Registration exposes functions. A Python object is opaque, and a tensor that is put into one is no longer
// judged, unless it goes into a tuple for the caller.
#pragma once
#include "library.h"

struct _object;

namespace seep {
template <class T> void release_to_python(const T &) noexcept {}
inline void release_to_python(const at::Tensor &tensor) noexcept { __seep_tensor_read(tensor.handle); }
} // namespace seep

namespace pybind11 {
using ssize_t = long;

struct object : seep::Open {
  _object *pointer = nullptr;
  object() = default;
  template <class T> object(const T &) noexcept;
  _object *ptr() const noexcept { return pointer; }
  object release() const noexcept { return *this; }
  template <class T> T cast() const;
  template <class Key> object &operator[](const Key &) const;
  template <class... Arguments> object operator()(const Arguments &...) const;
  template <class T> void append(const T &);
  template <class T> bool contains(const T &) const;
  object &attr(const char *) const;
  object &doc() const;
  bool is_none() const;
  bool is(const object &) const;
  bool empty() const;
  size_t size() const;
  object *begin() const;
  object *end() const;
};
using handle = object;
#define SEEP_PYTHON_TYPE(Name, ...)                                                                                    \
  struct Name : object {                                                                                               \
    Name() = default;                                                                                                  \
    template <class... Arguments> Name(const Arguments &...) noexcept;                                                 \
    __VA_ARGS__                                                                                                        \
  }
SEEP_PYTHON_TYPE(none);
SEEP_PYTHON_TYPE(tuple);
SEEP_PYTHON_TYPE(list);
SEEP_PYTHON_TYPE(sequence);
SEEP_PYTHON_TYPE(function);
SEEP_PYTHON_TYPE(args);
SEEP_PYTHON_TYPE(dict, std::pair<object, object> *begin() const; std::pair<object, object> * end() const;);
SEEP_PYTHON_TYPE(str, operator std::string() const;);
SEEP_PYTHON_TYPE(bytes, operator std::string() const;);
SEEP_PYTHON_TYPE(bytearray, operator std::string() const;);
SEEP_PYTHON_TYPE(bool_, operator bool() const;);
SEEP_PYTHON_TYPE(int_, operator long() const;);
SEEP_PYTHON_TYPE(float_, operator double() const;);
SEEP_PYTHON_TYPE(capsule, template <class T = void> T *get_pointer() const; template <class T> operator T *() const;);
using kwargs = dict;

struct buffer_info {
  void *ptr;
  ssize_t itemsize, size, ndim;
  std::vector<ssize_t> shape, strides;
};
struct array : object {
  enum { c_style = 1, f_style = 2, forcecast = 16 };
  array() = default;
  template <class... Arguments> array(const Arguments &...) noexcept;
  template <class... More> array(std::initializer_list<ssize_t>, const More &...) noexcept;
  template <class... More>
  array(std::initializer_list<ssize_t>, std::initializer_list<ssize_t>, const More &...) noexcept;
  buffer_info request(bool writable = false) const;
  ssize_t size() const;
  ssize_t ndim() const;
  ssize_t nbytes() const;
  ssize_t shape(ssize_t dim) const;
  const ssize_t *shape() const;
};
using buffer = array;
template <class T, int flags = array::forcecast> struct array_t : array {
  using array::array;
  template <class... Indices> const T *data(Indices...) const;
  template <class... Indices> T *mutable_data(Indices...);
  template <class... Indices> const T &at(Indices...) const;
  template <class... Indices> T &mutable_at(Indices...);
};

template <class T> T cast(const object &);
template <class T, class... Policies, class = std::enable_if_t<!std::is_base_of_v<object, T>>>
object cast(const T &, Policies...);
template <class T> bool isinstance(const object &);
template <class T> T reinterpret_borrow(object);
template <class T> T reinterpret_steal(object);
template <class... Parts> void print(const Parts &...) noexcept {}
size_t len(const object &);
bool hasattr(const object &, const char *);
template <class... Items> tuple make_tuple(const Items &...items) {
  return (seep::release_to_python(items), ...), tuple();
}

using value_error = std::runtime_error;
using type_error = std::runtime_error;
using index_error = std::runtime_error;
using key_error = std::runtime_error;
struct error_already_set : std::exception {};

struct arg {
  constexpr explicit arg(const char * = nullptr) noexcept {}
  SEEP_IGNORING(operator=)
  SEEP_IGNORING(noconvert)
  SEEP_IGNORING(none)
};
inline namespace literals {
constexpr arg operator""_a(const char *, size_t) noexcept { return arg(); }
} // namespace literals

// clang-format off
enum class return_value_policy {
  automatic, automatic_reference, take_ownership, copy, move, reference, reference_internal
};
template <class...> struct call_guard {};
template <size_t, size_t> struct keep_alive {};
struct gil_scoped_release {}; struct gil_scoped_acquire {}; struct kw_only {}; struct pos_only {};
struct is_operator {}; struct arithmetic {}; struct module_local {}; struct dynamic_attr {}; struct nodelete {};
struct mod_gil_not_used {};
// clang-format on

constexpr struct Constant {
} const_;
template <class... Parameters> struct Overload {
  template <class R> constexpr auto operator()(R (*function)(Parameters...)) const { return function; }
  template <class R, class C> constexpr auto operator()(R (C::*method)(Parameters...)) const { return method; }
  template <class R, class C> constexpr auto operator()(R (C::*method)(Parameters...) const, Constant) const {
    return method;
  }
};
template <class... Parameters> constexpr Overload<Parameters...> overload_cast{};

template <class... Parameters> seep::Constructor<Parameters...> init() noexcept { return {}; }
template <class Factory> Factory init(Factory factory) noexcept { return factory; }
template <class Get, class Set> none pickle(Get, Set) noexcept { return {}; }

struct module_ : object {
  SEEP_OFFERING(def, true)
  SEEP_OFFERING($, true)
  SEEP_IGNORING(def_submodule)
  SEEP_IGNORING(add_object)
  static module_ import(const char *);
};
using module = module_;

template <class Class, class...> struct class_ : object {
  template <class... Arguments> class_(const Arguments &...) noexcept {}
  SEEP_CLASS_MEMBERS(Class)
  SEEP_OFFERING(def_property_readonly, true)
  SEEP_IGNORING(def_property_readonly_static)
  SEEP_IGNORING(def_readonly_static)
  SEEP_IGNORING(def_buffer)
};
template <class Enumeration> struct enum_ : object {
  template <class... Arguments> enum_(const Arguments &...) noexcept {}
  SEEP_IGNORING(value)
  SEEP_IGNORING(export_values)
  SEEP_IGNORING(def)
};
} // namespace pybind11

namespace torch {
template <class Function> Function wrap_pybind_function(Function function) noexcept { return function; }
} // namespace torch

#define PYBIND11_MODULE(name, variable, ...) SEEP_REGISTRATION(::pybind11::module_, variable)
#define PYBIND11_MAKE_OPAQUE(...)
#define PYBIND11_EXPORT
#define PYBIND11_VERSION_MAJOR 3
#define PYBIND11_VERSION_MINOR 0
