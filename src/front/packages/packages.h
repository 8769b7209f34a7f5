// The packages under the paths that the user named: their files, what starts when they are installed, what their
// imports mean, and their IR. Once loaded, all of it is read-only, and every function here is thread-safe.
#pragma once

#include "base/arena.h"
#include "front/packages/language.h"
#include "ir/ir.h"
#include "report/report.h"

#include <glib.h>

typedef struct Packages Packages;
typedef struct Package Package;

// Any file of a package, code or not.
typedef struct {
  const char *path; // As spans have it. A member of an archive lies under the archive's path, as if that were a folder.
  const Package *package;
  const Language *language; // By its name or first line; NULL if it holds no run-time code as far as those tell.
  size_t size;              // In bytes.
} PackageFile;

// Code that a manifest names or holds.
typedef struct {
  const char *name; // For messages and `npm run`: "postinstall", "setup.py".
  const Language *language;
  const PackageFile *file; // What runs; or NULL, and then `text` does.
  const char *text;
  Span span;           // Where the manifest says so; or the first line of the file, if its name alone does.
  bool at_install;     // Otherwise it is a script that only runs when something asks for it by name.
  bool runs_functions; // The installer calls what the file defines, too: command classes, build hooks, macros.
} PackageStart;

struct Package {
  const char *name, *version; // `version` may be NULL; `name` is NULL for loose files with no manifest.
  const char *root;           // The folder in which install scripts run.
  bool is_trusted;            // It is the user's own code: no archive, dependency or --untrusted.
  uint32_t file_count, start_count;
  const PackageFile *const *files; // By path.
  const PackageStart *starts;
};

// Files that share one set of top-level names. Equal modules have equal addresses.
typedef struct {
  uint32_t file_count; // May be 0, for a folder that only holds other modules.
  const PackageFile *const *files;
  const Package *package;
} Module;

// What an import means.
typedef struct {
  const Module *module; // NULL if its code is not among the checked files.
  const char *library;  // The name under which models would know it: "fs/promises" for "node:fs/promises", with no
                        // major version at the end. NULL for a relative import. It lives as long as the packages.
} Import;

// Those of the shard.
uint32_t packages_count(const Packages *packages);
// By root.
const Package *packages_at(const Packages *packages, uint32_t index);
// The file at `path`, which may have `.` and `..` parts and is relative to `folder` unless absolute; or NULL.
const PackageFile *packages_file(const Packages *packages, const char *folder, const char *path);
// Whether a file has been read as code or as a manifest by now.
bool packages_has_read(const PackageFile *file);
// The module that a file is part of. Every file has one.
const Module *packages_module_of(const Packages *packages, const PackageFile *file);
// Resolves the text of an IR_IMPORT, or a name given to a dynamic import, by the rules of `language`, from the file at
// `from`. The module may be of another package, and its file may have no language of its own: `require("./a.dat")`.
//   JavaScript  As written.
//   Python      Dotted, with leading dots if it is relative: "a.b", ".", "..c".
//   Rust        "crate", "super", another crate's name, "./a/b" for `mod b;` inside `mod a {}`, or "./x.rs" for
//   #[path]. Go          The import path.
Import packages_import(const Packages *packages, const Language *language, const PackageFile *from,
                       const char *specifier);

// Reads IR for one thread, with a worker process of its own if it has to lower something.
typedef struct UnitReader UnitReader;

// Units are made in `arena`, with strings interned in `strings`, and what cannot be lowered is a gap in `report`.
// Each span's path is that of a PackageFile, by address.
UnitReader *unit_reader_new(const Packages *packages, Arena *arena, GStringChunk *strings, Report *report);
void unit_reader_free(UnitReader *reader);
// A fresh copy of a file's unit, read as `language`; NULL if there is none. Files with a language of their own had
// their gaps reported when their package was loaded.
const IrUnit *unit_reader_file(UnitReader *reader, const PackageFile *file, const Language *language);
// The unit of some text, with all its spans at `span`; or NULL. Syntax errors are gaps only if `must_parse`.
const IrUnit *unit_reader_text(UnitReader *reader, const char *text, const Language *language, Span span,
                               bool must_parse);
