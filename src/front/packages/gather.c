// Fills the tree of files from the disk, and then from each archive in it. An archive on disk has one allowance of
// entries and bytes, which the archives inside it share. A worker reads the archive, and nothing that it says of a
// member is trusted to stay inside it.
#include "front/packages/gather.h"

#include "base/limits.h"
#include "front/unpack/unpack.h"

#include <sys/stat.h>

#define UNPACK "unpack it and check the folder, or leave it out with --exclude"

typedef struct {
  Files *files;
  const Tree *tree;
  Report *report;
  Unpackers *unpackers;
  int64_t held_by_all;
  // For the current archive on disk.
  const char *root;
  int64_t entries, expandable, held;
} Gatherer;

typedef struct {
  Gatherer *gatherer;
  const Folder *archive;
  unsigned nesting;
} Opened;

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
  g_autofree char *inside = listing_place(name);
  size_t depth = 0, size = strlen(inside);
  for (const char *next = inside; *next; next++) depth += *next == '/';
  if (size > LIMIT_MEMBER_NAME_BYTES || depth > LIMIT_FOLDER_DEPTH) {
    add_gap(gatherer, archive->path, "the name of a member is too long, or has too many folders in it", UNPACK);
    return NULL;
  }
  char *path = g_strconcat(archive->path, inside, NULL);
  gatherer->held += (int64_t)(depth * (strlen(path) + sizeof(Folder)));
  g_autofree char *slashed = g_strdelimit(g_strconcat("/", name, NULL), "\\", '/');
  if (*name == '/' || strstr(slashed, "/../"))
    add_gap(gatherer, path,
            "its name in the archive is absolute or has `..` in it, so what it would replace is unknown",
            "do not unpack or install this archive; no packaging tool writes such names");
  return path;
}

static void add_member_link(const Gatherer *gatherer, const Folder *archive, const char *path,
                            const ListingEntry *entry) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *target =
      g_canonicalize_filename(entry->link, entry->kind == ENTRY_HARD_LINK ? archive->path : folder);
  if (tree_is_under(target, archive->path) && strlen(entry->link) <= LIMIT_MEMBER_NAME_BYTES)
    files_add_link(gatherer->files, path, target);
  else
    add_gap(gatherer, path, "it is a link that leads out of its archive",
            "do not unpack or install this archive unless you expect such a link");
}

static void add_archive(Gatherer *gatherer, const char *path, GBytes *bytes, unsigned nesting);

static void add_content(const Opened *opened, const char *path, const ListingEntry *entry, GBytes *bytes) {
  Gatherer *gatherer = opened->gatherer;
  size_t size = g_bytes_get_size(bytes);
  Content content = content_of(strrchr(path, '/') + 1, g_bytes_get_data(bytes, NULL), MIN(size, CONTENT_HEAD_BYTES));
  File *file = files_add(gatherer->files, path, content, entry->size);
  if (entry->kind != ENTRY_WHOLE) return;
  if (content.kind == CONTENT_ARCHIVE) {
    add_archive(gatherer, path, bytes, opened->nesting + 1);
    return;
  }
  file->content = g_bytes_ref(bytes);
  gatherer->held += (int64_t)size;
}

static void add_member(const Opened *opened, const ListingEntry *entry, GBytes *bytes) {
  Gatherer *gatherer = opened->gatherer;
  g_autofree char *path = place_member(gatherer, opened->archive, entry->name);
  if (!path || entry->kind == ENTRY_EXCLUDED) return;
  if (bytes) {
    add_content(opened, path, entry, bytes);
  } else if (entry->kind == ENTRY_TOO_LARGE) {
    g_autofree char *cause = g_strdup_printf("it is larger than the limit of %d MB", LIMIT_SOURCE_BYTES >> 20);
    add_gap(gatherer, path, cause, "look at it by other means, and leave it out with --exclude");
  } else {
    add_member_link(gatherer, opened->archive, path, entry);
  }
}

static bool add_entry(void *context, const ListingEntry *entry, GBytes *bytes) {
  const Opened *opened = context;
  Gatherer *gatherer = opened->gatherer;
  bool is_end = entry->kind == ENTRY_END;
  gatherer->expandable -= entry->spent;
  gatherer->entries += !is_end;
  if (!is_end && entry->kind != ENTRY_FOLDER) add_member(opened, entry, bytes);
  g_autofree char *limit = passed_limit(gatherer);
  if (limit || (is_end && *entry->name)) {
    g_autofree char *cause = limit ? g_strdup_printf("the rest of the archive lies past the limit of %s", limit)
                                   : g_strdup_printf("the archive is cut off or damaged: %s", entry->name);
    add_gap(gatherer, opened->archive->path, cause,
            limit ? UNPACK : "download it again, or leave it out with --exclude");
  }
  return !limit;
}

// Without `bytes`, it is a file on disk.
static void add_archive(Gatherer *gatherer, const char *path, GBytes *bytes, unsigned nesting) {
  if (nesting > LIMIT_ARCHIVE_NESTING) {
    add_gap(gatherer, path, "archives are nested more than " G_STRINGIFY(LIMIT_ARCHIVE_NESTING) " deep", UNPACK);
    return;
  }
  Folder *folder = files_add_folder(gatherer->files, path);
  folder->archive = folder;
  const Tree *tree = gatherer->tree;
  ListingRequest request = {path, gatherer->root, tree->working_folder, (const char **)tree->excludes,
                            gatherer->expandable};
  g_autoptr(Outcome) failure =
      unpackers_list(gatherer->unpackers, request, bytes, add_entry, &(Opened){gatherer, folder, nesting});
  if (!failure) return;
  gatherer->files->has_failed = true;
  const Remark *gap = &g_array_index(failure->remarks, Remark, 0);
  add_gap(gatherer, path, gap->cause, gap->remedy);
}

static void add_disk_archive(Gatherer *gatherer, const File *file) {
  const Folder *root = file->folder;
  while (!root->is_named && root->parent) root = root->parent;
  gatherer->root = root->path;
  gatherer->entries = gatherer->held = 0;
  gatherer->expandable = LIMIT_ARCHIVE_EXPANDED_BYTES;
  add_archive(gatherer, file->public.path, NULL, 1);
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

void gather_files(Files *files, const Tree *tree, const FrontOptions *options, Report *report) {
  g_autoptr(Unpackers) unpackers = unpackers_new(options);
  Gatherer gatherer = {files, tree, report, unpackers, .root = "/"};
  for (guint i = 0; i < tree->roots->len; i++) files_add_folder(files, tree->roots->pdata[i])->is_named = true;
  VECTOR_EACH (file, tree->files) {
    if (file->is_excluded) continue;
    Content content = content_of_file(file->path, file->is_named);
    struct stat status = {0};
    stat(file->path, &status);
    const File *added = files_add(files, file->path, content, (size_t)status.st_size);
    if (content.kind == CONTENT_ARCHIVE && shard_has(options->shard, shard_name(file->path, tree->working_folder)))
      add_disk_archive(&gatherer, added);
  }
  VECTOR_EACH (link, tree->links) add_disk_link(&gatherer, link);
  g_hash_table_foreach(files->links, lend_language, files);
}
