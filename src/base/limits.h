// Every limit of seep, in one place. Passing one is a gap or a refusal, never silence.
#pragma once

// Input and front ends.
#define LIMIT_SOURCE_BYTES (64 << 20)    // Of one source, header or build file.
#define LIMIT_DATABASE_BYTES (512 << 20) // Of compile_commands.json.
#define LIMIT_FOLDER_DEPTH 128
#define LIMIT_PROJECT_FILES 200000 // Looked at around the named paths, in search of headers and build files.
#define LIMIT_SCOPE_DEPTH 256      // Namespaces and classes within each other that recovery tells apart.
#define LIMIT_OPTION_FILES 64      // Read for one command line.
#define LIMIT_HELPER_DISTANCE 2    // Files between CUDA code and the plain C or C++ that is compiled with it.
#define LIMIT_HELPER_FILES 400     // Of such plain C and C++.
#define LIMIT_MACRO_TRIALS 4       // Macros from build files that are tried on a file that does not compile.
#define LIMIT_EDITED_COLUMN 1024   // A function that starts further right gets no attribute added.
#define LIMIT_RECOVERY_ROUNDS 16   // Of blanking and compiling again, for each side of a file.
#define LIMIT_CACHED_HEADER_BYTES (1024LL << 20) // Of precompiled headers in the cache.
#define LIMIT_CACHED_RESULT_BYTES (2048LL << 20) // Of finished files in the cache.

// Lowering. Past these, a global's numbers count as unknown constants, and fields lose their names.
enum {
  LIMIT_INITIAL_NUMBERS = 64, // Scalars in a global whose numbers are listed one by one.
  LIMIT_MEMBERS = 256,        // Named fields of one global or record, array elements included.
  LIMIT_RECORDS_IN_ROW = 8,   // Records in one copy whose fields are told apart.
  LIMIT_RECORD_SIGHTINGS = 8, // The latest declarations that are asked where an object has records.
  LIMIT_TYPE_DEPTH = 64,      // Links followed in a chain of types or scopes, which damaged input may make circular.
};

// Marks. One that cannot be bound within these gets a notice.
enum {
  LIMIT_MARK_TOKENS = 2048, // Tokens searched around a mark for its declaration.
  LIMIT_MARK_FOLDERS = 4,   // Folders above a source file in which a header that it includes is looked for.
};

enum { LIMIT_SPILL_PTX_BYTES = 1 << 20 }; // Past this, no spill sizes are measured.

// Linking, models and flow.
#define LIMIT_INDIRECT_TARGETS 16  // In a summary, an indirect call with more targets counts as an external one.
#define LIMIT_LITERAL_STEPS 8      // Names and conversions through which a summary still sees a literal.
#define LIMIT_WITNESS_EDGES 100000 // Past this, a path leaves out the inside of the calls that return.
#define LIMIT_WORD_LETTERS 31      // No listed word of a secret's name is longer.
#define LIMIT_RUN_ON_WORDS 3       // Listed words that one run-on word may be cut into.

// The GPU interpreter. A step is one instruction on one path, or about as much work in proofs and merges.
enum {
  LIMIT_ENTRY_STEPS = 3000000,   // For `main`.
  LIMIT_LIBRARY_STEPS = 1000000, // For a library's function.
  LIMIT_CALL_STEPS = 150000,   // For one call of a function that uses the GPU, before it is checked on its own instead.
  LIMIT_SEQUEL_STEPS = 100000, // For all the methods that are tried after a library function.
  LIMIT_THOROUGH_STEPS = 50000, // After which a call that has been seen to fail is no longer made to fail again.
  LIMIT_ENTRY_MEGABYTES = 300,  // Of terms, for one entry point.
  LIMIT_HELPER_STEPS = 2000,    // For a function with no GPU call, before its summary is used instead.
  LIMIT_HOLDER_STEPS = 30000,   // The same, when it is given a buffer; and for a kernel.
  LIMIT_SECRET_STEPS = 150000,  // The same, for device code that works on a secret.
  LIMIT_KERNEL_STEPS = 30000,   // For all launches of a kernel that is no wipe, before later ones use its summary.
  LIMIT_CALL_DEPTH = 64,
  LIMIT_RECURSION = 2,           // Calls of one function on the stack.
  LIMIT_LOOP_NESTING = 48,       // Across calls.
  LIMIT_PATHS = 24,              // That wait at one place.
  LIMIT_EARLY_PATHS = 70,        // The same, while few steps are spent.
  LIMIT_PATHS_ALIKE = 3,         // Of those, with equal buffers.
  LIMIT_OPEN_ROUNDS = 2,         // Of a loop whose count is not known.
  LIMIT_SHORT_ROUNDS = 16,       // Of a counted loop, whatever it does.
  LIMIT_ROUNDS = 64,             // Of a counted loop that keeps changing buffers.
  LIMIT_SHORT_LOOP_STEPS = 4000, // After which a loop that changes no buffer is no longer short.
  LIMIT_LOOP_PASSES = 5,         // To find what a loop changes.
  LIMIT_PIECES = 160,            // Distinct ranges in one object, before neighbours are joined.
  LIMIT_REACH_DEPTH = 4,         // Pointers followed from an argument.
  LIMIT_METHODS = 24,            // Tried between the creation and destruction of a library's object.
  LIMIT_FACTS = 64,
  LIMIT_CHOICES = 10,
  LIMIT_CASES = 8,
  LIMIT_CASE_FACTS = 10,
  LIMIT_CONDITION_DEPTH = 8,
  LIMIT_PROOF_DEPTH = 3,
  LIMIT_PROOF_EFFORT = 40,
  LIMIT_WITNESS_TRIES = 400,
};

// Configuration and reports.
#define LIMIT_CONFIG_BYTES (1U << 20)
#define LIMIT_JOBS 1024U
#define LIMIT_OPTION_NUMBER 10000000U // The most seconds or megabytes that an option takes.
#define DEFAULT_TIMEOUT_SECONDS 300U
#define DEFAULT_MAX_MEMORY_MB 4096U
#define DEFAULT_MEMORY_PER_JOB_MB 1536U       // What the default -j expects a compiler to need.
#define LIMIT_EXCERPT_FILE_BYTES (256U << 20) // A larger file is cited by line, without its text.
// These shorten the text report, which says how much it left out. The other formats list everything.
#define LIMIT_EXCERPT_LINE_BYTES 160U
#define LIMIT_TEXT_LIST_LINES 8U
#define LIMIT_TEXT_GAP_GROUPS 25U
