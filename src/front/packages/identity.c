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

static Digest digest_of_file(const File *file) {
  if (digest_is_set(&file->identity)) return file->identity;
  GChecksum *sum = digest_start();
  digest_add_text(sum, file->public.path);
  digest_add_text(sum, file->public.language ? file->public.language->name : NULL);
  uint64_t numbers[] = {file->public.size, file->kind, file->may_be_data};
  digest_add_data(sum, numbers, sizeof numbers);
  add_names(sum, file->public.package);
  return digest_finish(sum);
}

void identity_remember(File *file) { file->identity = digest_of_file(file); }

void identity_add_file(GChecksum *sum, const PackageFile *file) {
  Digest digest = file ? digest_of_file((const File *)file) : (Digest){0};
  digest_add(sum, &digest);
}

void identity_add_module(GChecksum *sum, const Module *module) {
  digest_add_number(sum, module ? module->file_count + 1 : 0);
  if (!module) return;
  bool is_implied = module->file_count && module->files[0]->package == module->package;
  if (module->package && !is_implied) add_names(sum, module->package);
  for (uint32_t i = 0; i < module->file_count; i++) identity_add_file(sum, module->files[i]);
}
