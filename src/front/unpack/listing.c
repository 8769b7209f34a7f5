// Both messages are GVariants, which are safe to read whoever wrote them. Names need not be UTF-8, so they are byte
// strings.
#include "front/unpack/listing.h"

#include "front/worker/channel.h"

static bool send_value(int socket, GVariant *floating) {
  g_autoptr(GVariant) value = g_variant_ref_sink(floating);
  return channel_send(socket, g_variant_get_data(value), g_variant_get_size(value));
}

static GVariant *receive_value(int socket, const char *type) {
  g_autoptr(GBytes) bytes = channel_receive(socket);
  return bytes ? g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(type), bytes, FALSE)) : NULL;
}

bool listing_send_request(int socket, const ListingRequest *request) {
  return send_value(socket, g_variant_new("(^ay^ay^ay^aayxb)", request->path, request->root, request->working_folder,
                                          request->excludes ? request->excludes : (const char *[]){NULL},
                                          request->budget, request->is_file));
}

GVariant *listing_receive_request(int socket, ListingRequest *request) {
  GVariant *value = receive_value(socket, "(ayayayaayxb)");
  if (!value) return NULL;
  gboolean is_file = FALSE;
  g_variant_get(value, "(^&ay^&ay^&ay^a&ayxb)", &request->path, &request->root, &request->working_folder,
                &request->excludes, &request->budget, &is_file);
  request->is_file = is_file;
  return value;
}

bool listing_send_entry(int socket, const ListingEntry *entry) {
  return send_value(socket, g_variant_new("(uuu^ay^ay)", entry->kind, entry->size, entry->spent,
                                          entry->name ? entry->name : "", entry->link ? entry->link : ""));
}

GVariant *listing_receive_entry(int socket, ListingEntry *entry) {
  g_autoptr(GVariant) value = receive_value(socket, "(uuuayay)");
  if (!value) return NULL;
  g_variant_get(value, "(uuu^&ay^&ay)", &entry->kind, &entry->size, &entry->spent, &entry->name, &entry->link);
  return entry->kind <= ENTRY_WHOLE ? g_steal_pointer(&value) : NULL;
}

char *listing_place(const char *name) {
  g_autofree char *slashed = g_strdelimit(g_strconcat("/", name, NULL), "\\", '/');
  g_autofree char *inside = g_canonicalize_filename(g_path_skip_root(slashed), "/");
  return inside[1] ? g_steal_pointer(&inside) : g_strdup("/(no name)");
}
