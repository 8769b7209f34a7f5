// Reads LLVM's debug information. A node is metadata wrapped as a value, and NULL is a valid node of no kind.
#pragma once

#include "base/span.h"
#include "front/llvm/lower.h"

#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>

typedef LLVMValueRef Node;

// Where LLVM 22 keeps a node's operands (llvm/IR/DebugInfoMetadata.h). Its C API has no getters for these.
enum {
  SCOPE_PARENT = 1,
  SCOPE_NAME = 2,
  TYPE_BASE = 5,
  RECORD_ELEMENTS = 6,
  RECORD_TEMPLATE_PARAMETERS = 8,
  SUBROUTINE_TYPES = 5,
  SUBPROGRAM_TYPE = 4,
  SUBPROGRAM_DECLARATION = 6,
  SUBPROGRAM_RETAINED = 7,
  SUBPROGRAM_TEMPLATE_PARAMETERS = 9,
  VARIABLE_SCOPE = 0,
  VARIABLE_NAME = 1,
  VARIABLE_TYPE = 3,
  GLOBAL_MEMBER_DECLARATION = 6,
  TEMPLATE_TYPE = 1,
  TEMPLATE_VALUE = 2,
  UNIT_RETAINED_TYPES = 5,
};

// DWARF 5, table 7.3.
enum {
  TAG_ARRAY = 0x01,
  TAG_CLASS = 0x02,
  TAG_ENUMERATION = 0x04,
  TAG_MEMBER = 0x0d,
  TAG_POINTER = 0x0f,
  TAG_REFERENCE = 0x10,
  TAG_STRUCTURE = 0x13,
  TAG_TYPEDEF = 0x16,
  TAG_UNION = 0x17,
  TAG_INHERITANCE = 0x1c,
  TAG_CONST = 0x26,
  TAG_VOLATILE = 0x35,
  TAG_RESTRICT = 0x37,
  TAG_RVALUE_REFERENCE = 0x42,
  TAG_TEMPLATE_ALIAS = 0x43,
  TAG_ATOMIC = 0x47,
};

typedef struct {
  const char *path; // Interned.
  bool is_system;
} SourceFile;

typedef struct Debug Debug;

Debug *debug_new(LLVMModuleRef module, const LowerOptions *options, GStringChunk *strings);
void debug_free(Debug *debug);
// Whether debug information describes types and variables. Line tables alone do not.
bool debug_is_full(const Debug *debug);
// Wraps metadata, which may be NULL.
Node debug_node(const Debug *debug, LLVMMetadataRef metadata);
// An absolute path with links resolved, interned.
const char *debug_canonical_path(Debug *debug, const char *folder, const char *name);
// The file of a scope, type or variable; NULL if it has none.
const SourceFile *debug_file(Debug *debug, Node node);
// Where a subprogram, type or variable is declared.
Span debug_span(Debug *debug, Node node);
// Where an instruction stands; for inlined system code, the user's call. Its line is 0 when unknown.
Span debug_location(Debug *debug, LLVMValueRef instruction);
// The variable that describes a global, or NULL.
Node debug_global_variable(const Debug *debug, LLVMValueRef global);
// The qualified name of a function or record, without template arguments or inline namespaces. Interned.
const char *debug_plain_name(Debug *debug, Node scope);
// The qualified name, with template arguments, of the record that `type` is past typedefs; or NULL. Interned.
const char *debug_record_name(Debug *debug, Node type);

// Whether a node is of a kind.
bool node_is(Node node, LLVMMetadataKind kind);
// The number of operands of a node.
unsigned node_count(Node node);
// An operand of a node, or NULL.
Node node_operand(Node node, unsigned index);
// An operand that is a string, or "".
const char *node_text(Node node, unsigned index);
// The DWARF tag of a derived or composite type, or 0.
unsigned node_tag(Node node);
// Whether a node is a struct, class or union.
bool node_is_record(Node node);
// Whether a node is a pointer or reference.
bool node_is_pointer(Node node);
// Whether a type has an LLVMDIFlags bit.
bool node_has_flag(Node type, unsigned flag);
// Whether a node is a data member that takes room in its record.
bool node_is_field(Node node);
// A type past typedefs and qualifiers. Sets `*is_const`, if given, on passing a `const`.
Node node_strip(Node type, bool *is_const);
// The size of a type or member in bytes; 0 when unknown.
uint64_t node_size(Node type);
// The offset of a member or base in bytes.
uint64_t node_offset(Node member);
// The line of a subprogram's opening brace.
uint32_t node_body_line(Node subprogram);
// Whether a subprogram or global variable has internal linkage in the source.
bool node_is_local(Node node);
// Whether a subprogram is a private or protected member.
bool node_is_private(Node subprogram);
// Whether a subprogram is an instance of a template, or lies within one.
bool node_is_instance(Node subprogram);
