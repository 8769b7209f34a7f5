// An archive inside another is listed while the outer one's worker waits, so there is one worker for each level. seep
// opens a file on disk and hands over the descriptor, since a worker can open nothing.
#include "front/unpack/unpack.h"

#include "front/process.h"
#include "front/worker/channel.h"
#include "front/worker/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

struct Unpackers {
  const FrontOptions *options;
  GQueue idle; // Child
};

typedef enum { LISTING_GOES_ON, LISTING_DONE, LISTING_UNWANTED, LISTING_BROKEN } ListingState;

Unpackers *unpackers_new(const FrontOptions *options) { return g_memdup2(&(Unpackers){options}, sizeof(Unpackers)); }

void unpackers_free(Unpackers *unpackers) {
  for (Child *worker; (worker = g_queue_pop_head(&unpackers->idle));) child_finish(worker);
  g_free(unpackers);
}

static Child *take_worker(Unpackers *unpackers, GError **error) {
  if (!g_queue_is_empty(&unpackers->idle)) return g_queue_pop_head(&unpackers->idle);
  g_autofree char *program = process_find_worker(UNPACKER_NAME, error);
  return program ? child_start(program, unpackers->options, NULL, NULL, error) : NULL;
}

static ListingState pass_entry(int socket, UnpackReceiver *receive, void *context) {
  ListingEntry entry;
  g_autoptr(GVariant) message = listing_receive_entry(socket, &entry);
  if (!message) return LISTING_BROKEN;
  g_autoptr(GBytes) content = NULL;
  if (listing_has_content(entry.kind) && !(content = channel_receive(socket))) return LISTING_BROKEN;
  bool wants_more = receive(context, &entry, content);
  return entry.kind == ENTRY_END ? LISTING_DONE : wants_more ? LISTING_GOES_ON : LISTING_UNWANTED;
}

static Outcome *list(Unpackers *unpackers, const ListingRequest *request, int file, GBytes *bytes,
                     UnpackReceiver *receive, void *context) {
  g_autoptr(GError) error = NULL;
  Child *worker = take_worker(unpackers, &error);
  if (!worker) return failure_to_start(request->path, error);
  int socket = child_socket(worker);
  bool is_sent = listing_send_request(socket, request) &&
                 (bytes ? channel_send_bytes(socket, bytes) : channel_send_file(socket, file));
  ListingState state = is_sent ? LISTING_GOES_ON : LISTING_BROKEN;
  while (state == LISTING_GOES_ON) state = pass_entry(socket, receive, context);
  if (state == LISTING_BROKEN)
    return failure_of_worker(unpackers->options, request->path, "unpacking", child_finish(worker));
  if (state == LISTING_DONE)
    g_queue_push_head(&unpackers->idle, worker);
  else
    child_abandon(worker);
  return NULL;
}

Outcome *unpackers_list(Unpackers *unpackers, ListingRequest request, GBytes *bytes, UnpackReceiver *receive,
                        void *context) {
  request.is_file = !bytes;
  if (bytes) return list(unpackers, &request, -1, bytes, receive, context);
  int file = open(request.path, O_RDONLY | O_CLOEXEC);
  if (file < 0) {
    g_autofree char *cause = g_strdup_printf("it cannot be opened: %s", g_strerror(errno));
    return failure_new(request.path, cause, "make it readable, or leave it out with --exclude");
  }
  Outcome *failure = list(unpackers, &request, file, NULL, receive, context);
  close(file);
  return failure;
}
