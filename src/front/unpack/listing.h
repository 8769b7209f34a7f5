// What passes between seep and `seep-unpack`. A request is followed by the archive, as a file or as a message. The
// answer is one entry for each member, followed by a message with its content if it has any, and then a last entry.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// The strings of both belong to the GVariant that they were received in.
typedef struct {
  const char *path;                  // Of the archive, under which its members lie.
  const char *root, *working_folder; // For `excludes`, as in input/tree.h.
  const char **excludes;             // The receiver frees the array.
  int64_t budget;                    // The bytes that may be decompressed.
  bool is_file;
} ListingRequest;

typedef enum {
  ENTRY_END, // Its `name` is the first thing that went wrong, or empty.
  ENTRY_FOLDER,
  ENTRY_EXCLUDED,
  ENTRY_TOO_LARGE,
  ENTRY_LINK,      // To a path from its own folder.
  ENTRY_HARD_LINK, // To another member's name.
  ENTRY_NAMED,     // Its content is only the first bytes: it is compiled code, or large binary data.
  ENTRY_WHOLE,
} EntryKind;

typedef struct {
  EntryKind kind;
  const char *name; // As the archive has it, which may be anything.
  const char *link;
  uint32_t size;
  uint32_t spent; // Of the budget, since the entry before.
} ListingEntry;

bool listing_send_request(int socket, const ListingRequest *request);
bool listing_send_entry(int socket, const ListingEntry *entry);
// Each is NULL if the other side has gone, or sent something else.
GVariant *listing_receive_request(int socket, ListingRequest *request);
GVariant *listing_receive_entry(int socket, ListingEntry *entry);

static inline bool listing_has_content(EntryKind kind) { return kind >= ENTRY_NAMED; }
// Where a member lies inside its archive, whatever its name: a canonical path from `/`, which the caller frees.
char *listing_place(const char *name);
