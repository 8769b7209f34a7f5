# The C++ runtime and standard library. Containers, smart pointers, tuples and std::function have no rows: their
# bodies are entered.
version: 1
functions:
  # operator new and delete: plain, array, nothrow, sized and aligned.
  - {name: [_Znwm, _Znam, _ZnwmRKSt9nothrow_t, _ZnamRKSt9nothrow_t], effect: allocate, family: host, out: result, bytes: 0}
  - {name: [_ZnwmSt11align_val_t, _ZnamSt11align_val_t, _ZnwmSt11align_val_tRKSt9nothrow_t, _ZnamSt11align_val_tRKSt9nothrow_t], effect: allocate, family: host, out: result, bytes: 0}
  - {name: [_ZdlPv, _ZdaPv, _ZdlPvm, _ZdaPvm, _ZdlPvRKSt9nothrow_t, _ZdaPvRKSt9nothrow_t], effect: release, buffer: 0, families: [host]}
  - {name: [_ZdlPvSt11align_val_t, _ZdaPvSt11align_val_t, _ZdlPvmSt11align_val_t, _ZdaPvmSt11align_val_t], effect: release, buffer: 0, families: [host]}

  # Exceptions, casts and static objects.
  - {name: __cxa_allocate_exception, effect: allocate, family: host, out: result, bytes: 0}
  - {name: __cxa_throw, effect: throw, buffer: 0, source: 1}
  - {name: [__cxa_rethrow, std::rethrow_exception], effect: throw}
  - {name: [__cxa_begin_catch, __cxa_get_exception_ptr, __dynamic_cast], effect: view, buffer: 0}
  - {name: [__cxa_end_catch, __cxa_free_exception, __cxa_guard_abort], effect: none}
  # A function's static variable is initialised by the first call that reaches it, which then sets the guard.
  - {name: __cxa_guard_acquire, effect: view, buffer: =1}
  - {name: __cxa_guard_release, effect: view, buffer: =1, out: 0}
  - {name: [__cxa_atexit, __cxa_thread_atexit], effect: at_exit, function: 0, buffer: 1}
  - {name: [std::terminate, __clang_call_terminate, __cxa_call_unexpected, __cxa_pure_virtual, __cxa_bad_cast, __cxa_bad_typeid], effect: exit}
  - {name: [std::__throw_*, __cxa_throw_bad_array_new_length, std::__glibcxx_assert_fail], effect: exit}
  - {name: [std::exception::*, std::runtime_error::*, std::logic_error::*, std::invalid_argument::*, std::out_of_range::*, std::system_error::*, std::bad_alloc::*], effect: none}

  # Of two numbers; other forms are entered.
  - {name: std::min, effect: minimum}
  - {name: std::max, effect: maximum}

  # A string object stands for its own characters.
  - {name: [std::basic_string::data, std::basic_string::c_str, std::basic_string::begin, std::basic_string::cbegin, std::basic_string::front], effect: view, buffer: 0}
  - {name: ["std::basic_string::operator[]", std::basic_string::at], effect: view, buffer: 0, offset: 1}
  - {name: [std::basic_string::size, std::basic_string::length], effect: measure, buffer: 0}
  - {name: [std::basic_string::~basic_string, std::basic_string::empty, std::basic_string::capacity, std::basic_string::reserve, std::basic_string::find*, std::basic_string::rfind], effect: none}
  - {name: std::basic_string::compare, effect: compute}
  - {name: [std::basic_string::basic_string, std::basic_string::resize, std::basic_string::assign], effect: opaque, buffer: 0, bytes: 1}
  - {name: [std::basic_string::*, std::to_string], effect: opaque}
  - {name: [std::stoi, std::stol, std::stoll, std::stoul, std::stoull, std::stof, std::stod], effect: compute}

  # Streams.
  - {name: [std::basic_ifstream::basic_ifstream, std::basic_ifstream::open, std::basic_fstream::basic_fstream, std::basic_fstream::open], effect: open, out: 0, source: 1}
  - {name: [std::basic_istream::read, std::basic_istream::readsome, std::basic_istream::getline, std::istream::read, std::istream::readsome, std::istream::getline], effect: input, source: 0, buffer: 1, bytes: 2}
  - {name: [std::getline, std::basic_istream::*, std::istream::*, "std::operator>>"], effect: opaque}
  - {name: [std::basic_stringstream::*, std::basic_istringstream::*, std::basic_ostringstream::*, std::basic_stringbuf::*, std::istreambuf_iterator::*], effect: opaque}
  - {name: ["std::operator<<", std::basic_ostream::*, std::ostream::*, std::__ostream_insert, std::endl, std::flush, std::setw, std::setfill, std::setprecision], effect: none}
  - {name: [std::basic_ifstream::*, std::basic_ofstream::*, std::basic_fstream::*, std::basic_filebuf::*, std::basic_ios::*, std::ios_base::*, std::locale::*, std::ctype::*], effect: none}

  # An allocator has no state, and the runtime library holds the bodies of these two for strings.
  - {name: [std::allocator::allocator, std::allocator::~allocator], effect: none}

  # Large bodies that move no GPU memory.
  - {name: [std::chrono::*, std::filesystem::*, std::basic_regex::*, std::regex_*, std::match_results::*], effect: opaque}
  - {name: [std::random_device::*, std::mersenne_twister_engine::*, std::linear_congruential_engine::*, std::seed_seq::*, std::generate_canonical], effect: opaque}
  - {name: [std::uniform_int_distribution::*, std::uniform_real_distribution::*, std::normal_distribution::*, std::bernoulli_distribution::*], effect: opaque}
  - {name: [std::sort, std::stable_sort, std::partial_sort, std::nth_element, std::shuffle, std::random_shuffle], effect: opaque}
  - {name: [std::mutex::*, std::recursive_mutex::*, std::shared_mutex::*, std::lock_guard::*, std::unique_lock::*, std::scoped_lock::*, std::condition_variable::*, std::this_thread::*], effect: none}
