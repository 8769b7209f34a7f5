// Fills the tree of files from the disk, and then from each archive in it. An archive on disk has one allowance of
// entries and bytes, which the archives inside it share. Text stays in memory, since any of it may turn out to be run;
// compiled code and large binary data are only named.
#include "base/limits.h"
#include "front/packages/files.h"
#include "input/archive.h"

#include <sys/stat.h>

#define UNPACK "unpack it and check the folder, or leave it out with --exclude"

typedef struct {
  Files *files;
  const Tree *tree;
  Report *report;
  int64_t held_by_all;
  // For the current archive on disk.
  const char *root;
  int64_t entries, expandable, held;
} Gatherer;

static void add_gap(const Gatherer *gatherer, const char *path, const char *cause, const char *remedy) {
  Span span = {g_string_chunk_insert_const(gatherer->tree->strings, path)};
  report_add_gap(gatherer->report, &(Gap){GAP_FILE, span, NULL, cause, remedy});
}

// The limit that has been passed, in words that the caller frees; or NULL.
static char *passed_limit(const Gatherer *gatherer) {
  if (gatherer->entries > LIMIT_ARCHIVE_ENTRIES) return g_strdup_printf("%d entries", LIMIT_ARCHIVE_ENTRIES);
  if (gatherer->expandable < 0) return g_strdup_printf("%lld MB when expanded", LIMIT_ARCHIVE_EXPANDED_BYTES >> 20);
  if (gatherer->held > LIMIT_ARCHIVE_HELD_BYTES)
    return g_strdup_printf("%lld MB of text", LIMIT_ARCHIVE_HELD_BYTES >> 20);
  if (gatherer->held_by_all + gatherer->held > LIMIT_ALL_ARCHIVES_HELD_BYTES)
    return g_strdup_printf("%lld MB of text in all archives together", LIMIT_ALL_ARCHIVES_HELD_BYTES >> 20);
  return NULL;
}

// Where a member lies: always inside its archive. NULL, with a gap, if its name is past the limits.
static char *place_member(Gatherer *gatherer, const Folder *archive, const char *name) {
  g_autofree char *slashed = g_strdelimit(g_strconcat("/", name, NULL), "\\", '/');
  g_autofree char *inside = g_canonicalize_filename(g_path_skip_root(slashed), "/");
  size_t depth = 0, size = strlen(inside);
  for (const char *next = inside; *next; next++) depth += *next == '/';
  if (size > LIMIT_MEMBER_NAME_BYTES || depth > LIMIT_FOLDER_DEPTH) {
    add_gap(gatherer, archive->path, "the name of a member is too long, or has too many folders in it", UNPACK);
    return NULL;
  }
  char *path = g_strconcat(archive->path, size > 1 ? inside : "/(no name)", NULL);
  gatherer->held += (int64_t)(depth * (strlen(path) + sizeof(Folder)));
  if (*name == '/' || strstr(slashed, "/../"))
    add_gap(gatherer, path,
            "its name in the archive is absolute or has `..` in it, so what it would replace is unknown",
            "do not unpack or install this archive; no packaging tool writes such names");
  return path;
}

static void add_member_link(const Gatherer *gatherer, const Folder *archive, const char *path, const Member *member) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *target = g_canonicalize_filename(member->link, member->is_hard_link ? archive->path : folder);
  if (tree_is_under(target, archive->path) && strlen(member->link) <= LIMIT_MEMBER_NAME_BYTES)
    files_add_link(gatherer->files, path, target);
  else
    add_gap(gatherer, path, "it is a link that leads out of its archive",
            "do not unpack or install this archive unless you expect such a link");
}

static void add_archive(Gatherer *gatherer, const char *path, GBytes *bytes, unsigned nesting);

static void add_member(Gatherer *gatherer, Archive *archive, const char *path, unsigned nesting) {
  g_autoptr(GByteArray) bytes = g_byte_array_new();
  archive_fill(archive, bytes, CONTENT_HEAD_BYTES);
  Content content = content_of(strrchr(path, '/') + 1, (const char *)bytes->data, bytes->len);
  bool is_data = !content_is_read(content.kind) && bytes->len && memchr(bytes->data, 0, bytes->len);
  bool is_compiled = content_is_compiled(content.kind);
  if (!is_compiled && !archive_fill(archive, bytes, LIMIT_SOURCE_BYTES + 1)) {
    g_autofree char *cause = g_strdup_printf("it is larger than the limit of %d MB", LIMIT_SOURCE_BYTES >> 20);
    add_gap(gatherer, path, cause, "look at it by other means, and leave it out with --exclude");
    return;
  }
  size_t size = bytes->len;
  File *file = files_add(gatherer->files, path, content, size);
  if (is_compiled || (is_data && size > LIMIT_HELD_BINARY_BYTES)) return;
  g_byte_array_append(bytes, (const guint8 *)"", 1);
  g_autoptr(GBytes) held = g_bytes_new_take(g_realloc(g_byte_array_steal(bytes, NULL), size + 1), size);
  if (content.kind == CONTENT_ARCHIVE) {
    add_archive(gatherer, path, held, nesting + 1);
    return;
  }
  file->content = g_steal_pointer(&held);
  gatherer->held += (int64_t)size;
}

static void add_archive(Gatherer *gatherer, const char *path, GBytes *bytes, unsigned nesting) {
  if (nesting > LIMIT_ARCHIVE_NESTING) {
    add_gap(gatherer, path, "archives are nested more than " G_STRINGIFY(LIMIT_ARCHIVE_NESTING) " deep", UNPACK);
    return;
  }
  Folder *folder = files_add_folder(gatherer->files, path);
  folder->archive = folder;
  Archive *archive = archive_open(bytes, &gatherer->expandable);
  g_autofree char *limit = NULL;
  for (Member member; !(limit = passed_limit(gatherer)) && archive_next(archive, &member); gatherer->entries++) {
    g_autofree char *place = member.is_folder ? NULL : place_member(gatherer, folder, member.name);
    if (!place || tree_excludes(gatherer->tree, gatherer->root, place)) continue;
    if (member.link)
      add_member_link(gatherer, folder, place, &member);
    else
      add_member(gatherer, archive, place, nesting);
  }
  if (!limit) limit = passed_limit(gatherer);
  if (limit || archive_fault(archive)) {
    g_autofree char *cause = limit ? g_strdup_printf("the rest of the archive lies past the limit of %s", limit)
                                   : g_strdup_printf("the archive is cut off or damaged: %s", archive_fault(archive));
    add_gap(gatherer, path, cause, limit ? UNPACK : "download it again, or leave it out with --exclude");
  }
  archive_close(archive);
}

static void add_disk_archive(Gatherer *gatherer, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GMappedFile) mapped = g_mapped_file_new(path, FALSE, &error);
  if (!mapped) {
    add_gap(gatherer, path, error->message, "make it readable, or leave it out with --exclude");
    return;
  }
  for (guint i = 0; i < gatherer->tree->roots->len; i++)
    if (tree_is_under(path, gatherer->tree->roots->pdata[i])) gatherer->root = gatherer->tree->roots->pdata[i];
  gatherer->entries = gatherer->held = 0;
  gatherer->expandable = LIMIT_ARCHIVE_EXPANDED_BYTES;
  g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(mapped);
  add_archive(gatherer, path, bytes, 1);
  gatherer->held_by_all += gatherer->held;
}

static void add_disk_link(const Gatherer *gatherer, const TreeLink *link) {
  ContentKind kind = content_of(strrchr(link->path, '/') + 1, NULL, 0).kind;
  if (link->target)
    files_add_link(gatherer->files, link->path, link->target);
  else if (content_is_read(kind))
    add_gap(gatherer, link->path, "it is a link that leads out of the checked folders",
            "name the link's target on the command line");
}

// `index.js` may be a link to `notes.txt`, which is then JavaScript.
static void lend_language(void *path, G_GNUC_UNUSED void *target, void *files) {
  File *file = files_find(files, "/", path);
  const Language *language = language_find(content_of(strrchr(path, '/') + 1, NULL, 0).language);
  if (file && !file->public.language) file->public.language = language;
}

void files_gather(Files *files, const Tree *tree, Report *report) {
  Gatherer gatherer = {files, tree, report};
  for (guint i = 0; i < tree->roots->len; i++) files_add_folder(files, tree->roots->pdata[i])->is_named = true;
  VECTOR_EACH (file, tree->files) {
    if (file->is_excluded) continue;
    Content content = content_of_file(file->path, file->is_named);
    struct stat status = {0};
    stat(file->path, &status);
    files_add(files, file->path, content, (size_t)status.st_size);
    if (content.kind == CONTENT_ARCHIVE) add_disk_archive(&gatherer, file->path);
  }
  VECTOR_EACH (link, tree->links) add_disk_link(&gatherer, link);
  g_hash_table_foreach(files->links, lend_language, files);
}
