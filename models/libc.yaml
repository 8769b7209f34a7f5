# The C library, POSIX, and the intrinsics that LLVM puts in their place.
version: 1
functions:
  # Memory.
  - {name: [malloc, valloc, pvalloc], effect: allocate, family: host, out: result, bytes: 0}
  - {name: calloc, effect: allocate, family: host, out: result, bytes: 1, rows: 0, value: =0}
  - {name: realloc, effect: allocate, family: host, out: result, bytes: 1, source: 0}
  - {name: [aligned_alloc, memalign], effect: allocate, family: host, out: result, bytes: 1}
  - {name: posix_memalign, effect: allocate, family: host, out: 0, bytes: 2}
  - {name: [strdup, strndup], effect: compute}
  - {name: free, effect: release, buffer: 0, families: [host]}
  - {name: [mlock, munlock, madvise, mprotect, munmap], effect: none}

  # Fills and copies.
  - {name: [memset, __memset_chk, llvm.memset.*], effect: fill, buffer: 0, value: 1, bytes: 2}
  - {name: bzero, effect: fill, buffer: 0, bytes: 1}
  - {name: [explicit_bzero, __explicit_bzero_chk], effect: fill, buffer: 0, bytes: 1, kept: true}
  - {name: [memset_explicit, explicit_memset], effect: fill, buffer: 0, value: 1, bytes: 2, kept: true}
  - {name: memset_s, effect: fill, buffer: 0, value: 2, bytes: 3, kept: true}
  - {name: [memcpy, memmove, mempcpy, __memcpy_chk, __memmove_chk, llvm.memcpy.*, llvm.memmove.*], effect: copy, buffer: 0, source: 1, bytes: 2}
  - {name: [strncpy, stpncpy, strlcpy, __strncpy_chk], effect: copy, buffer: 0, source: 1, bytes: 2}
  - {name: [strcpy, stpcpy, __strcpy_chk], effect: copy, buffer: 0, source: 1}
  - {name: bcopy, effect: copy, buffer: 1, source: 0, bytes: 2}

  # Strings and numbers.
  - {name: [strlen, strnlen, wcslen], effect: measure, buffer: 0}
  - {name: [memcmp, bcmp, strcmp, strncmp, strcasecmp, strncasecmp, strspn, strcspn], effect: compute}
  - {name: [strchr, strrchr, strstr, strpbrk, memchr], effect: compute}
  - {name: [atoi, atol, atoll, atof, strtol, strtoul, strtoll, strtoull, strtof, strtod, __isoc23_strto*, toupper, tolower], effect: compute}
  - {name: [sprintf, snprintf, vsprintf, vsnprintf, strcat, strncat, sscanf, __isoc99_sscanf, __isoc23_sscanf], effect: opaque}
  - {name: [llvm.smin.*, llvm.umin.*, llvm.min], effect: minimum}
  - {name: [llvm.smax.*, llvm.umax.*, llvm.max], effect: maximum}

  # Input and output.
  - {name: [fopen, fopen64, open, open64, __open_2], effect: open, source: 0, out: result}
  - {name: [openat, openat64], effect: open, source: 1, out: result}
  - {name: [fdopen, fileno], effect: view, buffer: 0}
  - {name: [fread, fread_unlocked], effect: input, buffer: 0, element_size: 1, bytes: 2, source: 3}
  - {name: [read, pread, pread64, recv, recvfrom, __read_chk], effect: input, source: 0, buffer: 1, bytes: 2}
  - {name: fgets, effect: input, buffer: 0, bytes: 1, source: 2}
  - {name: [fgetc, getc], effect: input, buffer: result, source: 0}
  - {name: [scanf, fscanf, __isoc99_scanf, __isoc99_fscanf, __isoc23_scanf, __isoc23_fscanf, getline, getdelim], effect: query}
  - {name: [printf, fprintf, dprintf, vfprintf, __printf_chk, __fprintf_chk, puts, fputs, putchar, fputc, putc, perror, syslog], effect: none}
  - {name: [fwrite, write, pwrite, send, fclose, close, fflush, fseek, ftell, rewind, feof, ferror, setvbuf, setbuf], effect: none}
  - {name: [getenv, strerror, rand, srand, random, srandom, drand48, srand48, clock, sleep, usleep], effect: none}
  - {name: [time, gettimeofday, clock_gettime, stat, fstat], effect: query}

  # Processes and threads.
  - {name: [exit, _exit, _Exit, quick_exit], effect: exit, value: 0}
  - {name: [abort, __assert_fail, __stack_chk_fail, err, errx, llvm.trap, llvm.ubsantrap], effect: exit}
  - {name: atexit, effect: at_exit, function: 0}
  - {name: pthread_create, effect: invoke, function: 2, buffer: 3}
  - {name: pthread_once, effect: invoke, function: 1}
  - {name: [pthread_join, pthread_detach, pthread_mutex_*, pthread_cond_*, pthread_rwlock_*, pthread_barrier_*], effect: none}

  # Other intrinsics.
  - {name: [llvm.expect.*, llvm.threadlocal.address*, llvm.launder.*, llvm.ptr.annotation.*], effect: view, buffer: 0}
  - {name: [llvm.lifetime.*, llvm.invariant.*, llvm.dbg.*, llvm.assume, llvm.prefetch*, llvm.stack*, llvm.va_*, llvm.experimental.noalias.*], effect: none}
  - {name: [llvm.masked.store.*, llvm.masked.scatter.*], effect: opaque}
  - {name: llvm.*, effect: compute}
