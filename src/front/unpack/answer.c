// Members are sent as they are read, so seep works on one while the next is decompressed. Text is sent whole, since any
// of it may turn out to be run; compiled code and large binary data are only named.
#include "front/unpack/answer.h"

#include "base/limits.h"
#include "front/unpack/listing.h"
#include "front/worker/channel.h"
#include "input/archive.h"
#include "input/content.h"
#include "input/tree.h"

#include <unistd.h>

typedef struct {
  int socket;
  const ListingRequest *request;
  Archive *archive;
  int64_t budget, reported_budget;
} Lister;

static bool send_entry(Lister *lister, ListingEntry entry) {
  entry.spent = (uint32_t)MIN(lister->reported_budget - lister->budget, UINT32_MAX);
  lister->reported_budget = lister->budget;
  return listing_send_entry(lister->socket, &entry);
}

static EntryKind read_content(Archive *archive, const char *path, GByteArray *bytes) {
  archive_fill(archive, bytes, CONTENT_HEAD_BYTES);
  ContentKind kind = content_of(strrchr(path, '/') + 1, (const char *)bytes->data, bytes->len).kind;
  if (content_is_compiled(kind)) return ENTRY_NAMED;
  bool is_data = !content_is_read(kind) && bytes->len && memchr(bytes->data, 0, bytes->len);
  if (!archive_fill(archive, bytes, LIMIT_SOURCE_BYTES + 1)) return ENTRY_TOO_LARGE;
  return is_data && bytes->len > LIMIT_HELD_BINARY_BYTES ? ENTRY_NAMED : ENTRY_WHOLE;
}

static EntryKind read_member(const Lister *lister, const Member *member, GByteArray *bytes) {
  if (member->is_folder) return ENTRY_FOLDER;
  const ListingRequest *request = lister->request;
  g_autofree char *inside = listing_place(member->name), *path = g_strconcat(request->path, inside, NULL);
  Tree tree = {.excludes = request->excludes, .working_folder = request->working_folder};
  if (strlen(inside) <= LIMIT_MEMBER_NAME_BYTES && tree_excludes(&tree, request->root, path)) return ENTRY_EXCLUDED;
  if (member->link) return member->is_hard_link ? ENTRY_HARD_LINK : ENTRY_LINK;
  return read_content(lister->archive, path, bytes);
}

static bool send_member(Lister *lister, const Member *member) {
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  EntryKind kind = read_member(lister, member, bytes);
  size_t size = kind == ENTRY_WHOLE ? bytes->len : MIN(bytes->len, CONTENT_HEAD_BYTES);
  return send_entry(lister, (ListingEntry){kind, member->name, member->link, bytes->len}) &&
         (!listing_has_content(kind) || channel_send(lister->socket, bytes->data, size));
}

static bool send_listing(Lister *lister, GBytes *bytes) {
  lister->archive = archive_open(bytes, &lister->budget);
  bool is_sent = true;
  for (Member member; is_sent && archive_next(lister->archive, &member);) is_sent = send_member(lister, &member);
  is_sent = is_sent && send_entry(lister, (ListingEntry){ENTRY_END, archive_fault(lister->archive)});
  archive_close(lister->archive);
  return is_sent;
}

static GBytes *receive_file(int socket, GError **error) {
  int file = channel_receive_file(socket);
  if (file < 0) return NULL;
  g_autoptr(GMappedFile) mapped = g_mapped_file_new_from_fd(file, FALSE, error);
  close(file);
  return mapped ? g_mapped_file_get_bytes(mapped) : NULL;
}

bool unpack_answer(int socket, G_GNUC_UNUSED char **arguments) {
  ListingRequest request;
  g_autoptr(GVariant) message = listing_receive_request(socket, &request);
  if (!message) return false;
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = request.is_file ? receive_file(socket, &error) : channel_receive(socket);
  Lister lister = {socket, &request, .budget = request.budget, .reported_budget = request.budget};
  bool is_sent =
      error ? send_entry(&lister, (ListingEntry){ENTRY_END, error->message}) : bytes && send_listing(&lister, bytes);
  g_free((void *)request.excludes);
  return is_sent;
}
