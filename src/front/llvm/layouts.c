// Where the fields of the user's records lie. Nested records and arrays of them are flattened, so that whoever copies
// a record whole can tell what is in it without any code naming a field.
#include "front/llvm/lowering.h"

#include "base/limits.h"

typedef struct {
  Lowering *lowering;
  bool skips_pointers;
  VECTOR(IrMember) members;
} Listing;

static bool is_base(Node member) {
  return node_tag(member) == TAG_INHERITANCE && !node_has_flag(member, LLVMDIFlagVirtual);
}

static Node strip_arrays(Node type) {
  type = node_strip(type, NULL);
  for (int depth = 0; depth < LIMIT_TYPE_DEPTH && node_tag(type) == TAG_ARRAY; depth++)
    type = node_strip(node_operand(type, TYPE_BASE), NULL);
  return type;
}

// Looks at no more than `effort` parts of the type.
static bool holds_pointer(Node type, int *effort) {
  type = strip_arrays(type);
  Node elements = node_is_record(type) ? node_operand(type, RECORD_ELEMENTS) : NULL;
  for (unsigned i = 0; i < node_count(elements) && *effort > 0; i++) {
    Node member = node_operand(elements, i);
    if (!is_base(member) && !node_is_field(member)) continue;
    --*effort;
    if (holds_pointer(node_operand(member, TYPE_BASE), effort)) return true;
  }
  return node_is_pointer(type);
}

static void add_field(Listing *listing, Node member, uint64_t offset) {
  int effort = LIMIT_MEMBERS;
  IrVariable *variable = variables_of_node(listing->lowering, member);
  if (variable && !(listing->skips_pointers && holds_pointer(node_operand(member, TYPE_BASE), &effort)))
    VECTOR_PUSH(listing->members, (IrMember){offset, variable});
}

static void add_members(Listing *listing, Node type, uint64_t offset, int depth) {
  type = node_strip(type, NULL);
  if (depth >= LIMIT_TYPE_DEPTH) return;
  if (node_tag(type) == TAG_ARRAY) {
    Node element = node_operand(type, TYPE_BASE);
    uint64_t step = node_size(element);
    for (uint64_t at = 0; step && at < node_size(type); at += step) {
      uint32_t before = listing->members.count;
      add_members(listing, element, offset + at, depth + 1);
      if (listing->members.count == before) return;
    }
  }
  const SourceFile *file = node_is_record(type) ? debug_file(listing->lowering->debug, type) : NULL;
  Node elements = file && !file->is_system ? node_operand(type, RECORD_ELEMENTS) : NULL;
  for (unsigned i = 0; i < node_count(elements) && listing->members.count < LIMIT_MEMBERS; i++) {
    Node member = node_operand(elements, i);
    if (!is_base(member) && !node_is_field(member)) continue;
    if (!is_base(member)) add_field(listing, member, offset + node_offset(member));
    add_members(listing, node_operand(member, TYPE_BASE), offset + node_offset(member), depth + 1);
  }
}

IrLayout layouts_list(Lowering *lowering, Node type, bool skips_pointers) {
  Listing listing = {lowering, skips_pointers};
  add_members(&listing, type, 0, 0);
  IrLayout layout = {node_size(type), listing.members.count,
                     arena_copy(lowering->arena, listing.members.items, listing.members.count * sizeof(IrMember))};
  VECTOR_FREE(listing.members);
  return layout;
}

Node layouts_record(Node type, bool *is_pointer) {
  type = strip_arrays(type);
  *is_pointer = node_is_pointer(type);
  if (*is_pointer) type = strip_arrays(node_operand(type, TYPE_BASE));
  return node_is_record(type) && node_size(type) ? type : NULL;
}
