/* atomicAdd and its kin in their three scopes. Each forwards to clang's definition, which is one
 * atomic instruction in the IR. */
#pragma once

#define SEEP_ATOMIC(operation, scope, prefix, T) \
  SEEP_DEVICE T atomic##operation##scope(T *cell, T operand) { return prefix##Atomic##operation##scope(cell, operand); }
#define SEEP_ATOMIC_SUBTRACT(scope, T) \
  SEEP_DEVICE T atomicSub##scope(T *cell, T operand) { return atomicAdd##scope(cell, (T)(0U - operand)); }
#define SEEP_ATOMIC_SWAP(scope, prefix, T) \
  SEEP_DEVICE T atomicCAS##scope(T *cell, T expected, T desired) { return prefix##AtomicCAS##scope(cell, expected, desired); }
#define SEEP_ATOMIC_BITS(scope, prefix, T) \
  SEEP_ATOMIC(And, scope, prefix, T) SEEP_ATOMIC(Or, scope, prefix, T) SEEP_ATOMIC(Xor, scope, prefix, T)
#define SEEP_ATOMIC_INTEGER(scope, prefix, T)                                                              \
  SEEP_ATOMIC(Add, scope, prefix, T) SEEP_ATOMIC(Exch, scope, prefix, T) SEEP_ATOMIC(Min, scope, prefix, T) \
  SEEP_ATOMIC(Max, scope, prefix, T) SEEP_ATOMIC_BITS(scope, prefix, T) SEEP_ATOMIC_SWAP(scope, prefix, T)
#define SEEP_ATOMICS(scope)                                                                  \
  SEEP_ATOMIC_INTEGER(scope, __i, int) SEEP_ATOMIC_SUBTRACT(scope, int)                      \
  SEEP_ATOMIC_INTEGER(scope, __u, unsigned) SEEP_ATOMIC_SUBTRACT(scope, unsigned)            \
  SEEP_ATOMIC(Inc, scope, __u, unsigned) SEEP_ATOMIC(Dec, scope, __u, unsigned)              \
  SEEP_ATOMIC_INTEGER(scope, __ull, unsigned long long) SEEP_ATOMIC_BITS(scope, __ll, long long) \
  SEEP_ATOMIC(Min, scope, __ill, long long) SEEP_ATOMIC(Max, scope, __ill, long long)        \
  SEEP_ATOMIC(Add, scope, __f, float) SEEP_ATOMIC(Exch, scope, __f, float) SEEP_ATOMIC(Add, scope, __d, double)

SEEP_ATOMICS()
SEEP_ATOMICS(_block)
SEEP_ATOMICS(_system)
SEEP_ATOMIC_SWAP(, __us, unsigned short)
