// An entry is keyed by the parser and by each file of code with its content. It has a record for each of those files,
// and then a report with their gaps.
#include "front/packages/gist.h"

#include "front/packages/identity.h"
#include "report/pack.h"

static Digest digest_of_code(const Packages *packages, const Owner *owner) {
  GChecksum *sum = shelf_start_key(packages->shelf, "gist");
  digest_add(sum, &packages->tools);
  VECTOR_EACH (file, owner->files) {
    if (!(*file)->language) continue;
    Digest content = identity_content(packages, (const File *)*file);
    identity_remember((File *)*file);
    identity_add_file(sum, *file);
    digest_add(sum, &content);
  }
  return digest_finish(sum);
}

static void write_file(Wire *wire, const File *file) {
  uint8_t is_read = file->is_read;
  uint32_t count = file->declared ? g_strv_length((char **)file->declared) : 0;
  WIRE_VALUE(wire, is_read);
  WIRE_VALUE(wire, count);
  for (uint32_t i = 0; i < count; i++) wire_text(wire, &file->declared[i]);
}

static void read_file(const Packages *packages, Wire *wire, File *file) {
  uint8_t is_read = 0;
  uint32_t count = 0;
  WIRE_VALUE(wire, is_read);
  const char **declared = wire_list(wire, NULL, &count, sizeof(char *));
  file->is_read |= is_read != 0;
  for (uint32_t i = 0; i < count; i++) wire_text(wire, &declared[i]);
  if (!wire->is_damaged) packages_set_declared(packages, file, declared, count);
}

bool gist_find(const Packages *packages, Owner *owner, Report *gaps) {
  owner->code = digest_of_code(packages, owner);
  g_autoptr(GBytes) entry = shelf_get(packages->shelf, &owner->code);
  if (!entry) return false;
  g_auto(Wire) wire = wire_for_reading(entry);
  VECTOR_EACH (file, owner->files)
    if ((*file)->language) read_file(packages, &wire, (File *)*file);
  return report_unpack(&wire, packages_intern_path, (void *)packages, gaps);
}

void gist_keep(const Packages *packages, const Owner *owner, Report *gaps) {
  g_auto(Wire) wire = wire_for_writing();
  VECTOR_EACH (each, owner->files) {
    const File *file = (const File *)*each;
    if (file->is_unrepeatable) return;
    if (file->public.language) write_file(&wire, file);
  }
  report_pack(gaps, &wire);
  g_autoptr(GBytes) entry = wire_finish(&wire);
  shelf_put(packages->shelf, &owner->code, entry);
}
