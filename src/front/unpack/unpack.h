// Reads archives in `seep-unpack` processes, which stay alive from one archive to the next. Not thread-safe.
#pragma once

#include "front/front.h"
#include "front/job.h"
#include "front/unpack/listing.h"

#define UNPACKER_NAME "seep-unpack"

typedef struct Unpackers Unpackers;

// No process starts before it is needed. `options` must outlive the result.
Unpackers *unpackers_new(const FrontOptions *options);
void unpackers_free(Unpackers *unpackers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Unpackers, unpackers_free)

// Takes an entry, with its content if it has any, which a NUL follows. It may list another archive. It returns whether
// it wants more.
typedef bool UnpackReceiver(void *context, const ListingEntry *entry, GBytes *content);

// Gives `receive` the entries of the archive in `bytes`, or if that is NULL, of the file at the request's path. Returns
// NULL, or an outcome with a gap if the listing broke off; the caller frees it.
Outcome *unpackers_list(Unpackers *unpackers, ListingRequest request, GBytes *bytes, UnpackReceiver *receive,
                        void *context);
