// The limits of parsing and lowering the languages of packages.
#pragma once

// Passing one of these is a gap.
enum {
  LIMIT_SYNTAX_DEPTH = 20000,       // Of a syntax tree. What lies deeper is cut off.
  LIMIT_BRACKET_DEPTH = 100000,     // Counted before parsing, so the brackets in strings and comments count too.
  LIMIT_PARSE_STEPS_PER_BYTE = 100, // Real files take under 5.
  LIMIT_SYNTAX_GAPS = 5,            // Listed for one file. The last says that there are more.
};

// Past these, the IR is less exact, and still has every flow.
enum {
  LIMIT_LIST_POSITIONS = 32,     // Elements of a list that keep their positions.
  LIMIT_FOLDED_BYTES = 1024,     // Of a text that a join folds with its neighbours.
  LIMIT_GUARD_SUBJECTS = 6,      // Variables and paths that one test guards.
  LIMIT_GUARD_SEARCH = 32,       // Instructions of a test that are searched for those.
  LIMIT_GUARDED_PATHS = 16,      // Guarded paths of one variable, with their beginnings, in one function.
  LIMIT_VALIDATOR_BLOCKS = 48,   // Of a function that keeps the guards of its parameters though it does not use them.
  LIMIT_SSA_STEPS_PER_ITEM = 64, // For each block and access of a function; then its variables stay in memory.
};
