// Graphs as text, in the format of docs/engine.md.
#pragma once

#include "flow/graph.h"

#include <glib.h>
#include <stdio.h>

// Reads a graph into `arena`. A message starts with `name` and the number of the line that is wrong.
const GraphRows *format_read(FILE *file, const char *name, Arena *arena, GError **error);

// Several graphs side by side, as one. Set `body` to an empty string, which stays the caller's.
typedef struct {
  GString *body;
  uint64_t node_count;
} FormatWriter;

// Appends a graph, under a comment that holds `title`. Its nodes are numbered after those of the earlier ones.
void format_add(FormatWriter *writer, const GraphRows *graph, const char *title);
// Puts the header before the body.
void format_finish(FormatWriter *writer);
// Appends an edge's line.
void format_edge(GString *text, GraphEdge edge);
// Appends a number in decimal, and then `end`. printf would take longer than finding the pairs does.
void format_number(GString *text, uint64_t number, char end);
