// What the words of a name say about the thing that it names.
#pragma once

#include "flow/words.h"
#include "ir/ir.h"

// What is known of a declaration, apart from its name.
typedef struct {
  bool is_crypto;   // It stands in cryptographic code.
  bool is_ordinary; // Its function or record sorts, hashes into a table or computes attention.
  bool is_number;   // Not a pointer, array or container.
  bool is_small;    // A number that is a float or has at most 32 bits.
  bool is_record;   // It is, or points to, a struct or class of the user's.
  bool is_field;
  bool is_parameters; // Its type is named as something that holds no secret, such as a `Modulus`.
} NameContext;

// The label that a variable's name earns: none, a secret or public name, or a measure.
IrLabel names_label(const Words *name, NameContext context);
// The same for a field, whose record speaks for it when its own name says little: `SecretKey::data`.
IrLabel names_label_field(const Words *name, const Words *record, NameContext context);
// The same for what a function of this unqualified name returns. `record` is its class or namespace.
IrLabel names_label_result(const Words *name, const Words *record, NameContext context);
