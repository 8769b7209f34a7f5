// A host is fixed if its registrable name is, whatever stands before that. It is a credential's own if that name is
// made of the credential's distinctive words, or the models say that it is.
#include "rules/packages/address.h"

#include "flow/objects/environment.h"
#include "flow/objects/heap.h"
#include "flow/objects/texts.h"
#include "rules/packages/evidence.h"

#include <arpa/inet.h>

// The host of a URL, of `host:port` or of a bare name, in lower case. The caller frees it.
static char *host_in(const char *text) {
  const char *scheme = strstr(text, "://"), *start = scheme ? scheme + strlen("://") : text;
  if (g_str_has_prefix(text, "/dev/tcp/") || g_str_has_prefix(text, "/dev/udp/")) start = text + strlen("/dev/tcp/");
  const char *user = memrchr(start, '@', strcspn(start, "/?#\\"));
  if (user) start = user + 1;
  size_t size = *start == '[' ? strcspn(++start, "]") : strcspn(start, "/?#:\\");
  // A hole at the end is more likely a path than more of the name.
  const char *hole = size && start[size - 1] == TEXT_HOLE_CLOSE ? memrchr(start, TEXT_HOLE_OPEN, size) : NULL;
  if (hole) size = (size_t)(hole - start);
  return g_ascii_strdown(start, (gssize)(size - (!hole && size && start[size - 1] == '.')));
}

// Whether a host is a number in any spelling, and is not this machine's or its link's.
static bool is_remote_number(const char *host, bool *is_number) {
  struct in_addr address = {0};
  struct in6_addr wide = {0};
  if ((*is_number = inet_pton(AF_INET6, host, &wide) == 1))
    return !IN6_IS_ADDR_LOOPBACK(&wide) && !IN6_IS_ADDR_LINKLOCAL(&wide) && !IN6_IS_ADDR_UNSPECIFIED(&wide);
  *is_number = inet_aton(host, &address);
  uint32_t number = ntohl(address.s_addr);
  return *is_number && number >> 24 != 0 && number >> 24 != 127 && number >> 16 != (169 << 8 | 254);
}

// The registrable name within `host`, which is cut after it; NULL if that is not fixed.
static const char *registrable_name(const Policy *policy, char *host) {
  bool is_number = false;
  if (strpbrk(host, " \t\n=,;{}\"'")) return NULL;
  if (is_remote_number(host, &is_number)) return host;
  char *last = strrchr(host, '.');
  if (is_number || !last || !last[1] || text_has_hole(last)) return NULL;
  if (g_strv_contains((const char *[]){".localhost", ".local", ".internal", NULL}, last)) return NULL;
  char *end = last, *dot = memrchr(host, '.', (size_t)(last - host));
  if (dot && g_hash_table_contains(policy->words[WORDS_SUFFIX], dot + 1)) end = dot;
  *end = '\0';
  const char *name = strrchr(host, '.') ? strrchr(host, '.') + 1 : host;
  return !*name || (text_has_hole(name) && end == last) ? NULL : name;
}

static bool is_common(const Policy *policy, const char *word) {
  return g_hash_table_contains(policy->words[WORDS_COMMON], word) ||
         g_hash_table_contains(policy->words[WORDS_CREDENTIAL], word);
}

// Whether `name` is a run of the words and of common ones, with one distinctive word at least.
static bool is_made_of(const Policy *policy, const char *name, char **words) {
  enum { NAME_BYTES = 63, PLAIN = 1, DISTINCTIVE = 2 };
  size_t size = strlen(name);
  uint8_t runs[NAME_BYTES + 1] = {PLAIN}; // The kinds of run that end at each byte.
  for (size_t start = 0; start < size && size <= NAME_BYTES; start++) {
    if (strchr("-_", name[start])) runs[start + 1] |= runs[start];
    for (size_t end = start + 1; runs[start] && end <= size; end++) {
      g_autofree char *part = g_strndup(name + start, end - start);
      if (is_common(policy, part))
        runs[end] |= runs[start];
      else if (g_strv_contains((const char *const *)words, part))
        runs[end] |= DISTINCTIVE;
    }
  }
  return size <= NAME_BYTES && runs[size] & DISTINCTIVE;
}

static bool is_own_service(const Policy *policy, const char *name, const char *credential) {
  g_auto(GStrv) words = environment_words(credential);
  for (char **word = words; *word; word++) {
    g_autofree char *pair = g_strconcat(*word, " ", name, NULL);
    if (g_hash_table_contains(policy->services, pair)) return true;
  }
  return is_made_of(policy, name, words);
}

// Appends the cell, and the fields in which the objects in it keep an address.
static void find_holders(Solver *solver, CellId cell, unsigned depth, Ids *holders) {
  VECTOR_PUSH(*holders, cell);
  OBJECTS_IN (object, solver, depth ? cell : 0) {
    FIELDS_OF (field, solver, object)
      if (g_hash_table_contains(solver->policy->words[WORDS_ADDRESS],
                                key_text(solver, solver->fields.items[field].key)))
        find_holders(solver, solver->fields.items[field].cell, depth - 1, holders);
    for (uint32_t parent = object_at(solver, object)->first_parent; parent; parent = solver->parents.items[parent].next)
      if (object_at(solver, solver->parents.items[parent].object)->kind == OBJECT_RECORD)
        find_holders(solver, object_at(solver, solver->parents.items[parent].object)->origin, depth - 1, holders);
  }
}

// A bare name with a dot may be a file's as well as a host's. Beside paths, it is a file's.
static bool is_among_paths(const Texts *texts) {
  for (uint32_t i = 0; texts->count > 1 && i < texts->count; i++)
    if (strchr(texts->items[i], '/') && !strstr(texts->items[i], "://")) return true;
  return false;
}

// Whether the host of a text is what a caller from outside the package passes.
static bool is_configured(Solver *solver, const char *text) {
  enum { NEAR = 24 };
  const char *scheme = strstr(text, "://"), *host = scheme ? scheme + strlen("://") : text;
  if (*host != TEXT_HOLE_OPEN || strchr(host, TEXT_HOLE_CLOSE)[1] == '.') return false;
  Ids origins = {0};
  bool is_passed = false;
  cell_search(solver, texts_hole_cell(solver, host), SEARCH_BACK, NEAR, &origins);
  VECTOR_EACH (origin, origins)
    is_passed |= cell_at(solver, *origin)->role == ROLE_PARAMETER && cell_at(solver, *origin)->flags & CELL_OPEN;
  VECTOR_FREE(origins);
  return is_passed;
}

Destination address_destination(Solver *solver, CellId address, const char *credential) {
  enum { DEPTH = 2 };
  Ids holders = {0};
  if (address) find_holders(solver, address, DEPTH, &holders);
  const char *fixed = NULL;
  bool is_own = false, is_passed = false;
  for (uint32_t i = 0; i < MIN(holders.count, LIMIT_TEXTS); i++) {
    Texts texts = texts_of(solver, holders.items[i]);
    for (uint32_t j = 0; j < texts.count; j++) {
      const char *text = texts.items[j];
      if (!strstr(text, "://") && text[0] != TEXT_HOLE_OPEN && is_among_paths(&texts)) continue;
      g_autofree char *host = host_in(text);
      const char *shown = texts_describe(solver, host), *name = registrable_name(solver->policy, host);
      if (!name && !fixed && text[0] == TEXT_HOLE_OPEN && evidence_is_hidden(solver, texts_hole_cell(solver, text)))
        fixed = "an address that the package decodes";
      is_passed |= !name && credential && texts.count > 1 && is_configured(solver, text);
      if (!name) continue;
      if (credential && is_own_service(solver->policy, name, credential))
        is_own = true;
      else if (!fixed || strstr(text, "://"))
        fixed = shown;
    }
  }
  VECTOR_FREE(holders);
  return (Destination){is_passed ? NULL : fixed, is_own};
}

bool address_has_open_host(Solver *solver, CellId sink) {
  EDGES_IN (edge, solver, sink) {
    Texts texts = texts_of(solver, edge_at(solver, edge)->from);
    for (uint32_t i = 0; i < texts.count; i++) {
      const char *scheme = strstr(texts.items[i], "://"), *host = scheme ? scheme + strlen("://") : "";
      const char *hole = memchr(host, TEXT_HOLE_OPEN, strcspn(host, "/?#"));
      if (hole && cell_at(solver, texts_hole_cell(solver, hole))->flags & CELL_REQUEST) return true;
    }
  }
  return false;
}
