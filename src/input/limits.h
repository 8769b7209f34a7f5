// The limits on packages as input. Passing one is a gap.
#pragma once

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
