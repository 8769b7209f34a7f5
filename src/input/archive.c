// libarchive gets its input in small blocks, so that the budget is checked even while it skips or looks for a header.
// Filters are enabled by name, and only if they are built in: for any other it would start a program. Tar is read past
// its end marker, as npm reads it. A zip's directory says what it holds, as it does for installers; only if that is
// lost are the members read in the order in which they come.
#include "input/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdio.h>

enum { BLOCK_BYTES = 1024, CHUNK_BYTES = 64 << 10, TAR_RECORD_BYTES = 512 };

struct Archive {
  struct archive *reader;
  const char *bytes;
  int64_t size, position;
  int64_t *budget, charged;
  bool is_zip, is_streamed, has_members;
  char *fault;
};

static void fail(Archive *archive, const char *fault) {
  if (!archive->fault) archive->fault = g_strdup(fault ? fault : "it is damaged");
}

// Charges for what was decompressed only to be skipped, which never happens in a zip.
static bool charge_stream(Archive *archive) {
  int64_t passed =
      archive->is_zip || !archive_filter_count(archive->reader) ? 0 : archive_filter_bytes(archive->reader, 0);
  if (passed > archive->charged) {
    *archive->budget -= passed - archive->charged;
    archive->charged = passed;
  }
  return *archive->budget >= 0;
}

static la_ssize_t read_block(G_GNUC_UNUSED struct archive *reader, void *data, const void **block) {
  Archive *archive = data;
  if (!charge_stream(archive)) return ARCHIVE_FATAL;
  int64_t size = MIN(archive->size - archive->position, BLOCK_BYTES);
  *block = archive->bytes + archive->position;
  archive->position += size;
  return size;
}

static la_int64_t seek(G_GNUC_UNUSED struct archive *reader, void *data, la_int64_t offset, int whence) {
  Archive *archive = data;
  int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? archive->position : archive->size;
  if (offset < -base || offset > archive->size - base) return ARCHIVE_FATAL;
  return archive->position = base + offset;
}

static void start(Archive *archive) {
  struct archive *reader = archive->reader = archive_read_new();
  archive->position = 0;
  if (archive->is_streamed) {
    archive_read_support_format_zip_streamable(reader);
  } else {
    if (archive_zlib_version()) archive_read_support_filter_gzip(reader);
    if (archive_bzlib_version()) archive_read_support_filter_bzip2(reader);
    if (archive_liblzma_version()) archive_read_support_filter_xz(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_zip_seekable(reader);
    archive_read_set_format_option(reader, "tar", "read_concatenated_archives", "1");
  }
  archive_read_set_format_option(reader, "zip", "mac-ext", NULL);
  archive_read_set_read_callback(reader, read_block);
  archive_read_set_seek_callback(reader, seek);
  archive_read_set_callback_data(reader, archive);
  if (archive_read_open1(reader) != ARCHIVE_OK) fail(archive, archive_error_string(reader));
}

Archive *archive_open(GBytes *bytes, int64_t *budget) {
  Archive *archive = g_new0(Archive, 1);
  size_t size = 0;
  archive->bytes = g_bytes_get_data(bytes, &size);
  if (!size) archive->bytes = "";
  archive->size = (int64_t)size;
  archive->budget = budget;
  start(archive);
  if (archive->fault && size > 2 && !memcmp(archive->bytes, "PK", 2)) {
    archive_read_free(archive->reader);
    g_clear_pointer(&archive->fault, g_free);
    fail(archive, "the directory at its end is missing");
    archive->is_streamed = true;
    start(archive);
  }
  archive->is_zip = archive->is_streamed;
  return archive;
}

void archive_close(Archive *archive) {
  archive_read_free(archive->reader);
  g_free(archive->fault);
  g_free(archive);
}

// Only the want of an end marker shows that a plain tar file was cut between two members.
static void check_end(Archive *archive) {
  if (!archive->is_zip && archive_filter_count(archive->reader) == 1 &&
      archive_filter_bytes(archive->reader, 0) - archive_read_header_position(archive->reader) < TAR_RECORD_BYTES)
    fail(archive, "it has no end marker");
}

// Skipping in a zip stream decompresses, unseen by the budget.
static void drain(Archive *archive) {
  g_autoptr(GByteArray) scratch = g_byte_array_new();
  while (!archive_fill(archive, g_byte_array_set_size(scratch, 0), CHUNK_BYTES)) continue;
}

bool archive_next(Archive *archive, Member *member) {
  if (archive->is_streamed && archive->has_members) drain(archive);
  if (!charge_stream(archive)) return false;
  struct archive_entry *entry = NULL;
  int status = archive_read_next_header(archive->reader, &entry);
  archive->is_zip = (archive_format(archive->reader) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
  if (status == ARCHIVE_EOF) {
    check_end(archive);
    return false;
  }
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
    fail(archive, archive_error_string(archive->reader));
    return false;
  }
  archive->has_members = true;
  const char *hard_link = archive_entry_hardlink(entry), *name = archive_entry_pathname(entry);
  *member = (Member){name ? name : "(unreadable name)", hard_link ? hard_link : archive_entry_symlink(entry),
                     .is_hard_link = hard_link, .is_folder = archive_entry_filetype(entry) == AE_IFDIR};
  if (!name) fail(archive, "the name of a member is not valid text");
  return true;
}

bool archive_fill(Archive *archive, GByteArray *content, size_t size) {
  while (content->len < size && *archive->budget >= 0) {
    char chunk[CHUNK_BYTES];
    la_ssize_t count = archive_read_data(archive->reader, chunk, MIN(sizeof chunk, size - content->len));
    if (count < 0) fail(archive, archive_error_string(archive->reader));
    if (count <= 0) return true;
    g_byte_array_append(content, (const guint8 *)chunk, (guint)count);
    // The holes of a sparse tar member take nothing from the stream.
    *archive->budget -= count;
    archive->charged += count;
  }
  return *archive->budget < 0;
}

const char *archive_fault(const Archive *archive) { return archive->fault; }
