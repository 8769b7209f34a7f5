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
  LIMIT_THOROUGH_STEPS = 50000,  // After which a call that has been seen to fail is no longer made to fail again.
  LIMIT_ENTRY_MEGABYTES = 300,   // Of terms, for one entry point.
  LIMIT_HELPER_STEPS = 2000,     // For a function with no GPU call, before its summary is used instead.
  LIMIT_HOLDER_STEPS = 30000,    // The same, when it is given a buffer; and for a kernel.
  LIMIT_SECRET_STEPS = 150000,   // The same, for device code that works on a secret.
  LIMIT_KERNEL_STEPS = 30000,    // For all launches of a kernel that is no wipe, before later ones use its summary.
  LIMIT_FILLING_STEPS = 1000000, // For an entry point's launches that get tensors with unwritten elements.
  LIMIT_TEMPLATE_STEPS = 40000,  // For an extension's other launches of the instances of one template.
  LIMIT_OPERATOR_STEPS = 30000,  // For a function that handles tensors and gives the GPU no work of its own.
  LIMIT_LAYOUTS = 4,             // Ranks and orders in memory of its tensors, for which one entry point is run.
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
  LIMIT_RECALLED_CHOICES = 200, // Earlier ones that are asked again before a stale read or a misuse is reported.
  LIMIT_CASES = 8,
  LIMIT_CASE_FACTS = 10,
  LIMIT_CONDITION_DEPTH = 8,
  LIMIT_PROOF_DEPTH = 3,
  LIMIT_PROOF_EFFORT = 40,
  LIMIT_WITNESS_TRIES = 400,
};

// The search for a shape that leaves bytes unwritten. Past these, a read is undecided. A box is a set of threads and
// rounds that is looked at in one step.
enum {
  LIMIT_WINDOW_BYTES = 2048,  // That are looked at, at each end of a range and in its middle.
  LIMIT_WINDOW_BOXES = 3000,  // For one window and one input.
  LIMIT_TRIAL_BOXES = 40000,  // For all the inputs that are tried on one range.
  LIMIT_ENTRY_BOXES = 600000, // For all the launches of one entry point. Its reads get as many again.
  LIMIT_BOXES_IN_TRY = 8,     // What one change of an input counts as.
  LIMIT_JOINED_PATTERNS = 96, // Writes to one buffer since the first that could not be placed.
  LIMIT_FORMULA_NODES = 600,  // For one access.
  LIMIT_SUSPICIONS = 12,      // Merged paths whose unwritten bytes are remembered for one buffer.
};

#define LIMIT_EXAMPLE_ELEMENTS (1LL << 40) // Of a tensor. No GPU holds more, so an input that needs more shows nothing.

// Packages as input.
#define LIMIT_ARCHIVE_ENTRIES 200000             // In one archive on disk, with those inside it.
#define LIMIT_ARCHIVE_EXPANDED_BYTES (2LL << 30) // Decompressed for one archive on disk, with those inside it.
#define LIMIT_ARCHIVE_HELD_BYTES (768LL << 20)   // Of its text and names, which stay in memory.
#define LIMIT_ALL_ARCHIVES_HELD_BYTES (2LL << 30)
#define LIMIT_ARCHIVE_NESTING 8
#define LIMIT_HELD_BINARY_BYTES (256 << 10) // A larger member that is no text is dropped, and is a gap if it is run.
#define LIMIT_MEMBER_NAME_BYTES 4096
#define LIMIT_MANIFEST_BYTES (8 << 20)
#define LIMIT_MANIFEST_DEPTH 256
#define LIMIT_CONFIG_DEPTH 32
#define LIMIT_LINK_HOPS 40         // Links, module declarations or `extends` that are followed in a row.
#define LIMIT_TEXT_TRACE_STEPS 24U // The text report leaves out the middle of a longer trace.

// Parsing the languages of packages.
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

// `locals()` gives a function's variables by name only if it has no more than this.
#define LIMIT_PYTHON_LOCALS 64
// The parts of a dotted import whose packages are imported too.
#define LIMIT_PYTHON_IMPORT_PARTS 32
// Macros' arguments are parsed again: in all, this many times the size of the file, and this many macros deep.
#define LIMIT_RUST_REPARSE_TIMES 12
#define LIMIT_RUST_MACRO_DEPTH 64
// Of a function's type parameters, or of a format's named arguments, this many are looked up by name.
#define LIMIT_RUST_NAMED 64
// A constant variable with no quotes around it is split into words only if it is no longer than this.
#define LIMIT_SHELL_SPLIT_BYTES 1024

// Library models.
enum {
  LIMIT_CATEGORIES = 64,
  LIMIT_PLACE_BYTES = 512,
  LIMIT_CALLBACK_PARAMETERS = 6,
};

// Following objects through a package. Its size is the number of instructions in the files that were read for it.
enum {
  LIMIT_CELL_OBJECTS = 8,          // That one value is known to be. More are dropped, and counted.
  LIMIT_CELL_SCARCE_OBJECTS = 16,  // The same, for functions and for the objects of libraries.
  LIMIT_PARENTS = 64,              // Bases and spreads of one object.
  LIMIT_RESULTS = 3,               // Of one call. Later ones count as the last.
  LIMIT_CLONE_SIZE = 400,          // Instructions of a function that is analysed apart for each call.
  LIMIT_EARLY_CLONE_SIZE = 2000,   // The same, while the free copies last.
  LIMIT_CLONE_DEPTH = 6,           // Such calls within each other.
  LIMIT_CLONES_OF_FUNCTION = 6000, // Instructions in all the copies of one function.
  LIMIT_FREE_CLONES = 20000,       // Instructions in all copies, beyond a share of the package's size.
  LIMIT_CLONE_SHARE = 4,           // That share is one part in this many.
  LIMIT_ROW_DEPTH = 6,             // Calls that rows make, within each other.
  LIMIT_NAMESAKES = 6,             // Methods of one name that a call through an interface is taken to reach.
  LIMIT_READ_DEPTH = 12,           // Objects within each other that are read when the outermost is sent.
  LIMIT_DEPENDENCY_DISTANCE = 2,   // Packages between one that is checked and code that is followed for it.
  LIMIT_DEPENDENCY_BYTES = 200000, // Of such code. Beyond it, a dependency is an unknown library.
  LIMIT_EMBEDDED_DEPTH = 5,        // Code in text in code.
  LIMIT_COMMAND_WORDS = 64,
  LIMIT_STEPS_PER_INSTRUCTION = 150,
  LIMIT_FREE_STEPS = 2000000,
  LIMIT_CELLS = 16000000, // With their edges, about 1.5 GB.
};

// Folding constants, and other short searches.
enum {
  LIMIT_TEXTS = 64,           // That a path or a command is known to be.
  LIMIT_NAMES = 16,           // The same for any other value.
  LIMIT_TEXT_BYTES = 32768,   // Of a folded text.
  LIMIT_KEY_SEARCH = 120,     // Values looked at to fold a computed key.
  LIMIT_TEXT_SEARCH = 400,    // The same for a path, an address or a command.
  LIMIT_ORIGIN_SEARCH = 400,  // The same to find where a value comes from.
  LIMIT_PIECE_SEARCH = 50000, // The same, where most of what is found are constants.
};

// Judging the flows of a package.
enum {
  LIMIT_DOUBT = 3,              // Beyond this, a flow is only a note.
  LIMIT_NOTED_DOUBT = 5,        // From here on, it is not reported.
  LIMIT_SHELTER_BLOCKS = 500,   // Of a function whose tests count for its callers.
  LIMIT_SOURCES_PER_SINK = 500, // That are tried for one finding.
  LIMIT_PATHS_PER_SINK = 50,    // Of those, that get as far as a path.
  LIMIT_PAIRS = 20000000,       // Sources times sinks.
};

// The engine: a graph in a file.
#define LIMIT_GRAPH_NODES 100000000U
#define LIMIT_GRAPH_STATEMENTS 1000000000U
#define LIMIT_GRAPH_LINE_BYTES (1U << 20)

// These split work, and change no answer.
#define LIMIT_REACH_SCRATCH_BYTES (1ULL << 30) // For all the threads of one stage; more threads than fit stay idle.
#define LIMIT_REACH_DEVICE_BYTES (1U << 30)    // Of masks on a GPU.
#define LIMIT_REACH_WINDOW_STEPS (1U << 20)    // Sent to a GPU at once.
#define LIMIT_REACH_DISPATCH_STEPS (1U << 14)  // For one invocation. lavapipe silently ends loops after 65,535 rounds.

// `seep fix`.
enum {
  LIMIT_FIX_CHECKS = 24,       // Checks of edited text in one run; what is not proved by then is declined.
  LIMIT_FIX_NESTING = 200,     // Statements inside statements.
  LIMIT_FIX_EXPANSIONS = 6,    // Variables or macros that are followed through one another.
  LIMIT_FIX_SIZE_GUESSES = 4,  // Fields or parameters that are tried as a buffer's size.
  LIMIT_FIX_WRITTEN_EXITS = 3, // Exits of a scope that each get a wipe; with more, one guard is preferred.
};

// The probe.
enum {
  PROBE_DEFAULT_SECONDS = 50, // For the whole run. With the wait for killed workers, it stays under a minute.
  PROBE_MAX_SECONDS = 86400,
  PROBE_DEFAULT_ROUNDS = 4,
  PROBE_MAX_ROUNDS = 10000,
  PROBE_QUICK_TRIALS = 5,        // In each round, across a boundary that needs no new context.
  PROBE_ANSWER_SECONDS = 20,     // A driver that is silent for longer has hung. Its first start can take several.
  PROBE_KILL_MILLISECONDS = 500, // A worker that is stuck in the kernel for longer after SIGKILL is left to init.

  PROBE_MAX_DEVICES = 64, // For each API.
  PROBE_TEXT_BYTES = 256, // Of a device's name or a worker's error.

  PROBE_FREE_SHARE = 16, // The buffers of a trial take one part in this many of the free memory, and at most:
  PROBE_DEVICE_BYTES = 256 << 20,
  PROBE_HOST_BYTES = 32 << 20,    // Pinning memory is slow.
  PROBE_SOFTWARE_BYTES = 1 << 20, // So is a device that runs on the CPU.
};

// Configuration and reports.
#define LIMIT_CONFIG_BYTES (1U << 20)
#define LIMIT_STORED_REPORT_BYTES (256U << 20) // Of a baseline, or of a report to merge.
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
#define LIMIT_HTML_UNFOLDED 20U     // A longer list of the HTML report starts folded.
#define LIMIT_HTML_BRIDGED_LINES 3U // Between two steps, that are shown to join them.
#define LIMIT_HTML_PATCH_LINE_BYTES 1000U
#define LIMIT_PICTURE_RANGES 12U // Of one role in a finding's bytes; the last stands for the rest.
