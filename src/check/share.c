// The shards of one check are known by a digest of seep's version, the options that decide findings, and the code. It
// has no absolute path, so shards may run in different checkouts. Package code goes in by name and size only, since
// no shard reads all of it.
#include "check/share.h"

#include "input/content.h"
#include "input/tree.h"

#include <sys/stat.h>

enum { CHECK_DIGITS = 16 };

// Reports and logs, which appear among the code while shards run, must not count.
static bool add_file(GChecksum *sum, const Tree *tree, const TreeFile *file) {
  bool is_compiled = file->kind != FILE_OTHER && file->kind <= FILE_MODULE;
  if (file->is_excluded) return false;
  if (!is_compiled && !file->is_named && !content_is_read(content_of(strrchr(file->path, '/') + 1, NULL, 0).kind))
    return false;
  struct stat status = {0};
  stat(file->path, &status);
  size_t size = 0;
  g_autofree char *text = is_compiled && !file->is_dependency ? tree_read(file->path, &size, NULL) : NULL;
  digest_add_text(sum, shard_name(file->path, tree->working_folder));
  digest_add_number(sum, (uint64_t)status.st_size);
  digest_add_data(sum, text, text ? size : 0);
  return true;
}

static void add_options(GChecksum *sum, const PipelineOptions *options, const char *working_folder) {
  digest_add_text(sum, SEEP_VERSION);
  digest_add(sum, &options->configuration);
  unsigned numbers[] = {options->rules, options->secrecy.mode, options->front.untrusted};
  digest_add_data(sum, numbers, sizeof numbers);
  digest_add_list(sum, options->secrecy.secret_names);
  digest_add_list(sum, options->secrecy.public_names);
  for (const char *const *flag = options->front.compiler_flags; flag && *flag; flag++) {
    g_autoptr(GString) relative = g_string_new(*flag);
    g_string_replace(relative, working_folder, ".", 0);
    digest_add_text(sum, relative->str);
  }
}

void share_describe(const Pipeline *pipeline, const PipelineOptions *options) {
  Shard shard = options->front.shard;
  if (!shard.count) return;
  g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
  Report *unheard = report_new(); // Without a report, the walk would stop at a limit.
  g_autoptr(Tree) tree = tree_walk(options->front.paths, options->front.excludes, strings, unheard, NULL);
  report_free(unheard);
  if (!tree) return;
  GChecksum *sum = digest_start();
  add_options(sum, options, tree->working_folder);
  bool has_code = false;
  VECTOR_EACH (file, tree->files) has_code |= add_file(sum, tree, file);
  Digest digest = digest_finish(sum);
  g_autofree char *check = digest_text(&digest);
  check[CHECK_DIGITS] = '\0';
  report_set_share(pipeline->report,
                   (Share){shard, check, tree->working_folder, pipeline_has_read(pipeline), has_code});
  g_autofree char *message = g_strdup_printf("this is only shard %u of %u; `seep merge` joins the JSON reports of all",
                                             shard.number, shard.count);
  if (shard.count > 1) report_add_notice(pipeline->report, NOTICE_SHARD, (Span){0}, message);
}
