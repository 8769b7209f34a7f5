// The limits of the package analysis.
#pragma once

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
  LIMIT_TEXTS = 64,           // That one value is known to be.
  LIMIT_NAMES = 16,           // The same for a computed key.
  LIMIT_TEXT_BYTES = 32768,   // Of a folded text.
  LIMIT_KEY_SEARCH = 120,     // Values looked at to fold a computed key.
  LIMIT_TEXT_SEARCH = 400,    // The same for a path, an address or a command.
  LIMIT_DOUBT = 3,            // Beyond this, a flow is only a note.
  LIMIT_NOTED_DOUBT = 5,      // From here on, it is not reported.
  LIMIT_SHELTER_BLOCKS = 500, // Of a function whose tests count for its callers.
  LIMIT_SOURCES_PER_SINK = 500,
  LIMIT_PATHS_PER_SINK = 50,
  LIMIT_PIECE_SEARCH = 50000, // The same as LIMIT_ORIGIN_SEARCH, where most of what is found are constants.
  LIMIT_PAIRS = 20000000,     // Sources times sinks, in one package.
  LIMIT_ORIGIN_SEARCH = 400,  // The same to find where a value comes from.

};
