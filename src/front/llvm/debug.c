// LLVM's C API has getters for few fields of debug information, so most are read as numbered operands, and the few
// that are neither come from a node's printed form. Paths and qualified names are remembered by node.
#include "front/llvm/debug.h"

#include "base/limits.h"
#include "front/llvm/demangle.h"

#include <stdlib.h>
#include <string.h>

struct Debug {
  LLVMContextRef context;
  GStringChunk *strings;
  const char *source_path;
  bool is_full;
  GPtrArray *system_folders;
  GHashTable *files;       // DIFile to SourceFile.
  GHashTable *plain_names; // Node to interned name, as is the next.
  GHashTable *full_names;
};

bool node_is(Node node, LLVMMetadataKind kind) {
  return node && LLVMGetMetadataKind(LLVMValueAsMetadata(node)) == kind;
}

unsigned node_count(Node node) {
  return node && LLVMIsAMDNode(node) && !LLVMIsAValueAsMetadata(node) ? LLVMGetMDNodeNumOperands(node) : 0;
}

Node node_operand(Node node, unsigned index) { return index < node_count(node) ? LLVMGetOperand(node, index) : NULL; }

// A string of metadata is the key of an llvm::StringMap, which ends each key with a NUL.
const char *node_text(Node node, unsigned index) {
  Node operand = node_operand(node, index);
  unsigned length = 0;
  const char *text = operand ? LLVMGetMDString(operand, &length) : NULL;
  return length ? text : "";
}

unsigned node_tag(Node node) {
  bool has_tag = node_is(node, LLVMDIDerivedTypeMetadataKind) || node_is(node, LLVMDICompositeTypeMetadataKind);
  return has_tag ? LLVMGetDINodeTag(LLVMValueAsMetadata(node)) : 0;
}

bool node_is_record(Node node) {
  unsigned tag = node_tag(node);
  return tag == TAG_STRUCTURE || tag == TAG_CLASS || tag == TAG_UNION;
}

bool node_is_pointer(Node node) {
  unsigned tag = node_tag(node);
  return tag == TAG_POINTER || tag == TAG_REFERENCE || tag == TAG_RVALUE_REFERENCE;
}

bool node_has_flag(Node type, unsigned flag) {
  return node_tag(type) && LLVMDITypeGetFlags(LLVMValueAsMetadata(type)) & flag;
}

bool node_is_field(Node node) { return node_tag(node) == TAG_MEMBER && !node_has_flag(node, LLVMDIFlagStaticMember); }

Node node_strip(Node type, bool *is_const) {
  for (int depth = 0; depth < LIMIT_TYPE_DEPTH; depth++) {
    unsigned tag = node_tag(type);
    if (tag != TAG_TYPEDEF && tag != TAG_CONST && tag != TAG_VOLATILE && tag != TAG_RESTRICT && tag != TAG_ATOMIC &&
        tag != TAG_TEMPLATE_ALIAS)
      return type;
    if (tag == TAG_CONST && is_const) *is_const = true;
    type = node_operand(type, TYPE_BASE);
  }
  return NULL;
}

uint64_t node_size(Node type) {
  type = node_strip(type, NULL);
  if (!node_tag(type) && !node_is(type, LLVMDIBasicTypeMetadataKind)) return 0;
  return (LLVMDITypeGetSizeInBits(LLVMValueAsMetadata(type)) + 7) / 8;
}

uint64_t node_offset(Node member) { return LLVMDITypeGetOffsetInBits(LLVMValueAsMetadata(member)) / 8; }

// Looks only after the last string, so that no name can be taken for a flag.
static bool prints_flag(Node node, const char *flag) {
  char *text = LLVMPrintValueToString(node);
  const char *tail = strrchr(text, '"');
  bool found = strstr(tail ? tail : text, flag) != NULL;
  LLVMDisposeMessage(text);
  return found;
}

uint32_t node_body_line(Node subprogram) {
  char *text = LLVMPrintValueToString(subprogram);
  const char *field = g_strrstr(text, "scopeLine: ");
  uint32_t line = field ? (uint32_t)g_ascii_strtoull(field + strlen("scopeLine: "), NULL, 10) : 0;
  LLVMDisposeMessage(text);
  return line;
}

bool node_is_local(Node node) {
  return node &&
         prints_flag(node, node_is(node, LLVMDISubprogramMetadataKind) ? "DISPFlagLocalToUnit" : "isLocal: true");
}

bool node_is_private(Node subprogram) {
  Node declaration = node_operand(subprogram, SUBPROGRAM_DECLARATION);
  if (!declaration) declaration = subprogram;
  Node record = node_operand(declaration, SCOPE_PARENT);
  if (!node_is_record(record)) return false;
  // The access that is the default for the kind of record has no flag.
  if (node_tag(record) == TAG_CLASS) return !prints_flag(declaration, "DIFlagPublic");
  return prints_flag(declaration, "DIFlagPrivate") || prints_flag(declaration, "DIFlagProtected");
}

static bool is_block(Node scope) {
  return node_is(scope, LLVMDILexicalBlockMetadataKind) || node_is(scope, LLVMDILexicalBlockFileMetadataKind);
}

static bool is_named_scope(Node scope) {
  return node_is(scope, LLVMDISubprogramMetadataKind) || node_is(scope, LLVMDINamespaceMetadataKind) ||
         node_is_record(scope);
}

bool node_is_instance(Node subprogram) {
  Node scope = subprogram;
  for (int depth = 0; depth < LIMIT_TYPE_DEPTH && (is_named_scope(scope) || is_block(scope)); depth++) {
    if (node_is(scope, LLVMDISubprogramMetadataKind) && node_operand(scope, SUBPROGRAM_TEMPLATE_PARAMETERS))
      return true;
    if (node_is_record(scope) && strchr(node_text(scope, SCOPE_NAME), '<')) return true;
    scope = node_operand(scope, SCOPE_PARENT);
  }
  return false;
}

const char *debug_canonical_path(Debug *debug, const char *folder, const char *name) {
  g_autofree char *joined = g_path_is_absolute(name) || !folder ? g_strdup(name) : g_build_filename(folder, name, NULL);
  char *real = realpath(joined, NULL);
  g_autofree char *path = g_canonicalize_filename(real ? real : joined, NULL);
  free(real);
  return g_string_chunk_insert_const(debug->strings, path);
}

static bool has_full_unit(LLVMModuleRef module) {
  unsigned count = LLVMGetNamedMetadataNumOperands(module, "llvm.dbg.cu");
  g_autofree Node *units = g_new(Node, count + 1);
  LLVMGetNamedMetadataOperands(module, "llvm.dbg.cu", units);
  bool is_full = false;
  for (unsigned i = 0; i < count && !is_full; i++) {
    char *text = LLVMPrintValueToString(units[i]);
    is_full = strstr(text, "emissionKind: FullDebug") != NULL;
    LLVMDisposeMessage(text);
  }
  return is_full;
}

Debug *debug_new(LLVMModuleRef module, const LowerOptions *options, GStringChunk *strings) {
  Debug *debug = g_new0(Debug, 1);
  debug->context = LLVMGetModuleContext(module);
  debug->strings = strings;
  debug->source_path = debug_canonical_path(debug, NULL, options->source_path);
  debug->is_full = has_full_unit(module);
  debug->system_folders = g_ptr_array_new();
  for (const char *const *folder = options->system_folders; folder && *folder; folder++)
    g_ptr_array_add(debug->system_folders, (void *)debug_canonical_path(debug, NULL, *folder));
  debug->files = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  debug->plain_names = g_hash_table_new(NULL, NULL);
  debug->full_names = g_hash_table_new(NULL, NULL);
  return debug;
}

void debug_free(Debug *debug) {
  g_ptr_array_unref(debug->system_folders);
  g_hash_table_unref(debug->files);
  g_hash_table_unref(debug->plain_names);
  g_hash_table_unref(debug->full_names);
  g_free(debug);
}

bool debug_is_full(const Debug *debug) { return debug->is_full; }

Node debug_node(const Debug *debug, LLVMMetadataRef metadata) {
  return metadata ? LLVMMetadataAsValue(debug->context, metadata) : NULL;
}

static bool is_system_path(const Debug *debug, const char *path) {
  if (path == debug->source_path) return false;
  for (unsigned i = 0; i < debug->system_folders->len; i++) {
    const char *folder = debug->system_folders->pdata[i];
    if (g_str_has_prefix(path, folder) && path[strlen(folder)] == '/') return true;
  }
  return false;
}

static const SourceFile *source_file(Debug *debug, LLVMMetadataRef file) {
  if (!file) return NULL;
  SourceFile *source = g_hash_table_lookup(debug->files, file);
  if (source) return source;
  Node node = debug_node(debug, file);
  source = g_new(SourceFile, 1);
  source->path = debug_canonical_path(debug, node_text(node, 1), node_text(node, 0));
  source->is_system = is_system_path(debug, source->path);
  g_hash_table_insert(debug->files, file, source);
  return source;
}

static bool is_variable(Node node) {
  return node_is(node, LLVMDILocalVariableMetadataKind) || node_is(node, LLVMDIGlobalVariableMetadataKind);
}

const SourceFile *debug_file(Debug *debug, Node node) {
  if (!node) return NULL;
  LLVMMetadataRef metadata = LLVMValueAsMetadata(node);
  return source_file(debug, is_variable(node) ? LLVMDIVariableGetFile(metadata) : LLVMDIScopeGetFile(metadata));
}

Span debug_span(Debug *debug, Node node) {
  const SourceFile *file = debug_file(debug, node);
  if (!file) return (Span){0};
  LLVMMetadataRef metadata = LLVMValueAsMetadata(node);
  if (is_variable(node)) return (Span){file->path, LLVMDIVariableGetLine(metadata), 0};
  return (Span){file->path, node_tag(node) ? LLVMDITypeGetLine(metadata) : LLVMDISubprogramGetLine(metadata), 0};
}

Span debug_location(Debug *debug, LLVMValueRef instruction) {
  Span span = {0};
  LLVMMetadataRef location = LLVMInstructionGetDebugLoc(instruction);
  for (int depth = 0; location && depth < LIMIT_TYPE_DEPTH; depth++) {
    const SourceFile *file = source_file(debug, LLVMDIScopeGetFile(LLVMDILocationGetScope(location)));
    if (file) span = (Span){file->path, LLVMDILocationGetLine(location), LLVMDILocationGetColumn(location)};
    if (file && !file->is_system && span.line) break;
    location = LLVMDILocationGetInlinedAt(location);
  }
  return span;
}

Node debug_global_variable(const Debug *debug, LLVMValueRef global) {
  size_t count = 0;
  LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(global, &count);
  LLVMMetadataRef variable = NULL;
  for (unsigned i = 0; i < count && !variable; i++) {
    LLVMMetadataRef entry = LLVMValueMetadataEntriesGetMetadata(entries, i);
    if (LLVMGetMetadataKind(entry) == LLVMDIGlobalVariableExpressionMetadataKind)
      variable = LLVMDIGlobalVariableExpressionGetVariable(entry);
  }
  LLVMDisposeValueMetadataEntries(entries);
  return debug_node(debug, variable);
}

// The length of a function's name without the template arguments that end it. `operator<` has none.
static size_t length_before_arguments(Node subprogram, const char *name) {
  size_t length = strlen(name);
  if (!g_str_has_prefix(name, "operator")) return strcspn(name, "<");
  if (name[strlen("operator")] == ' ') return strcspn(name, "<");
  if (!node_operand(subprogram, SUBPROGRAM_TEMPLATE_PARAMETERS) || name[length - 1] != '>') return length;
  int depth = 0;
  while (length > 0) {
    length--;
    depth += (name[length] == '>') - (name[length] == '<');
    if (depth == 0) break;
  }
  return length ? length : strlen(name);
}

static void append_component(GString *text, Node scope, bool keeps_arguments) {
  const char *name = node_text(scope, SCOPE_NAME);
  size_t length = strlen(name);
  if (node_is(scope, LLVMDINamespaceMetadataKind)) {
    if (!length || demangle_is_inline_namespace(name) || prints_flag(scope, "exportSymbols: true")) return;
  } else if (!length) {
    name = node_tag(scope) == TAG_CLASS ? "(lambda)" : "(unnamed)";
    length = strlen(name);
  } else if (!keeps_arguments) {
    length = node_is_record(scope) ? strcspn(name, "<") : length_before_arguments(scope, name);
  }
  if (text->len) g_string_append(text, "::");
  g_string_append_len(text, name, (gssize)length);
}

static const char *qualified_name(Debug *debug, Node scope, bool keeps_arguments, int depth) {
  for (; is_block(scope) && depth < LIMIT_TYPE_DEPTH; depth++) scope = node_operand(scope, SCOPE_PARENT);
  if (!is_named_scope(scope) || depth >= LIMIT_TYPE_DEPTH) return g_string_chunk_insert_const(debug->strings, "");
  GHashTable *names = keeps_arguments ? debug->full_names : debug->plain_names;
  const char *name = g_hash_table_lookup(names, scope);
  if (name) return name;
  g_autoptr(GString) text =
      g_string_new(qualified_name(debug, node_operand(scope, SCOPE_PARENT), keeps_arguments, depth + 1));
  append_component(text, scope, keeps_arguments);
  name = g_string_chunk_insert_const(debug->strings, text->str);
  g_hash_table_insert(names, scope, (void *)name);
  return name;
}

const char *debug_plain_name(Debug *debug, Node scope) { return qualified_name(debug, scope, false, 0); }

const char *debug_record_name(Debug *debug, Node type) {
  Node record = node_strip(type, NULL);
  if (!node_is_record(record)) return NULL;
  if (*node_text(record, SCOPE_NAME)) return qualified_name(debug, record, true, 0);
  // `typedef struct {...} Name` is known by the innermost typedef.
  Node alias = NULL;
  for (; type != record; type = node_operand(type, TYPE_BASE))
    if (node_tag(type) == TAG_TYPEDEF) alias = type;
  const char *scope = qualified_name(debug, alias ? node_operand(alias, SCOPE_PARENT) : record, true, 0);
  g_autofree char *name = alias ? g_strconcat(scope, *scope ? "::" : "", node_text(alias, SCOPE_NAME), NULL)
                                : g_strdup_printf("%s:%u", scope, debug_span(debug, record).line);
  return g_string_chunk_insert_const(debug->strings, name);
}
