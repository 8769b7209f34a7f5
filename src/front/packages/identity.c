// A field that is added to these types in packages.h must be added here, or the cache will miss its changes.
#include "front/packages/identity.h"

Digest identity_content(const Packages *packages, const File *file) {
  g_mutex_lock(&packages->shared->lock);
  Digest digest = file->digest;
  g_mutex_unlock(&packages->shared->lock);
  g_autoptr(GBytes) bytes = digest_is_set(&digest) ? NULL : file_read(file, NULL);
  if (!bytes) return digest;
  digest = digest_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_mutex_lock(&packages->shared->lock);
  if (!digest_is_set(&file->digest)) ((File *)file)->digest = digest;
  digest = file->digest;
  g_mutex_unlock(&packages->shared->lock);
  return digest;
}

static void add_names(GChecksum *sum, const Package *package) {
  digest_add_text(sum, package->root);
  digest_add_text(sum, package->name);
  digest_add_text(sum, package->version);
  digest_add_number(sum, package->is_trusted);
}

static void add_start(GChecksum *sum, const PackageStart *start) {
  digest_add_text(sum, start->name);
  digest_add_text(sum, start->language->name);
  identity_add_file(sum, start->file);
  digest_add_text(sum, start->text);
  digest_add_text(sum, start->span.path);
  uint32_t numbers[] = {start->span.line, start->span.column, start->at_install, start->runs_functions};
  digest_add_data(sum, numbers, sizeof numbers);
}

void identity_add_package(GChecksum *sum, const Package *package) {
  add_names(sum, package);
  digest_add_number(sum, package->start_count);
  for (uint32_t i = 0; i < package->start_count; i++) add_start(sum, &package->starts[i]);
}

void identity_add_file(GChecksum *sum, const PackageFile *file) {
  digest_add_text(sum, file ? file->path : NULL);
  if (!file) return;
  digest_add_text(sum, file->language ? file->language->name : NULL);
  uint64_t numbers[] = {file->size, ((const File *)file)->kind, ((const File *)file)->may_be_data};
  digest_add_data(sum, numbers, sizeof numbers);
  add_names(sum, file->package);
}

void identity_add_module(GChecksum *sum, const Module *module) {
  digest_add_number(sum, module ? module->file_count + 1 : 0);
  if (!module) return;
  if (module->package) add_names(sum, module->package);
  for (uint32_t i = 0; i < module->file_count; i++) identity_add_file(sum, module->files[i]);
}
