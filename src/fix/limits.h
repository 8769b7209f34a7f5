// The limits of `seep fix`.
#pragma once

enum {
  LIMIT_FIX_CHECKS = 24,       // Checks of edited text in one run; what is not proved by then is declined.
  LIMIT_FIX_NESTING = 200,     // Statements inside statements.
  LIMIT_FIX_EXPANSIONS = 6,    // Variables or macros that are followed through one another.
  LIMIT_FIX_SIZE_GUESSES = 4,  // Fields or parameters that are tried as a buffer's size.
  LIMIT_FIX_WRITTEN_EXITS = 3, // Exits of a scope that each get a wipe; with more, one guard is preferred.
};
