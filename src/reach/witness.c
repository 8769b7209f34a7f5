// Dijkstra's search, in Knuth's form for grammars, over two families of paths. Balanced paths start at the entries of
// calls; they are found on demand and kept, and give each shortcut the true length of what it stands for. Open paths
// start at the source and move between the two layers of walker.h. That search stops at the sink, and goes on from
// there if the next sink has the same source.
#include "reach/witness.h"

#include "base/limits.h"
#include "reach/walker.h"

#define NONE UINT32_MAX
#define LONGEST (UINT64_MAX / 4) // Nested calls can double a length at each level.

// A path: an earlier one of its family, and then an edge or a whole call.
typedef struct {
  uint64_t length;
  uint32_t context; // The entry of a balanced path, or the layer of an open one.
  uint32_t node;
  uint32_t previous, edge; // NONE for an empty path.
  uint32_t exit;           // If `edge` is a call that returns, the cell that says how; else 0.
} Path;

typedef struct {
  VECTOR(Path) heap;
  VECTOR(Path) settled;
  Table reached; // A set of nodes for each context.
} Family;

// A cell of a list of balanced paths, each with the call or return edge that follows it. Index 0 ends a list.
typedef struct {
  uint32_t path, edge, next;
} Cell;

struct Witnesses {
  const GraphRows *graph;
  uint8_t *flags;
  Family balanced, open;
  Table calls; // An entry and a site to the lists of its returns and of its callers.
  VECTOR(Cell) cells;
  uint32_t source; // Of the open paths.
  Table arrivals;  // Each node that they have reached, to the first path that did.
};

static void family_clear(Family *family) {
  VECTOR_FREE(family->heap);
  VECTOR_FREE(family->settled);
  table_clear(&family->reached);
}

Witnesses *witnesses_new(const GraphRows *graph, GraphLabels guards) {
  Witnesses *witnesses = g_new(Witnesses, 1);
  *witnesses = (Witnesses){graph, question_flags(&(Question){graph, guards}), .source = NONE};
  VECTOR_PUSH(witnesses->cells, (Cell){0});
  return witnesses;
}

void witnesses_free(Witnesses *witnesses) {
  family_clear(&witnesses->balanced);
  family_clear(&witnesses->open);
  table_clear(&witnesses->calls);
  table_clear(&witnesses->arrivals);
  VECTOR_FREE(witnesses->cells);
  g_free(witnesses->flags);
  g_free(witnesses);
}

static void offer(const Witnesses *witnesses, Family *family, Path path) {
  if (witnesses->flags[path.node] & NODE_BLOCKED || table_has_node(&family->reached, path.context, path.node)) return;
  VECTOR_PUSH(family->heap, path);
  Path *heap = family->heap.items;
  uint32_t at = family->heap.count - 1;
  for (; at > 0 && heap[(at - 1) / 2].length > path.length; at = (at - 1) / 2) heap[at] = heap[(at - 1) / 2];
  heap[at] = path;
}

static Path take_shortest(Family *family) {
  Path *heap = family->heap.items;
  Path shortest = heap[0], last = heap[--family->heap.count];
  uint32_t at = 0;
  for (uint32_t child; (child = (2 * at) + 1) < family->heap.count; at = child) {
    child += child + 1 < family->heap.count && heap[child + 1].length < heap[child].length;
    if (heap[child].length >= last.length) break;
    heap[at] = heap[child];
  }
  heap[at] = last;
  return shortest;
}

// Settles the shortest path that leads somewhere new, and returns its index; or NONE.
static uint32_t settle(Family *family) {
  while (family->heap.count) {
    Path path = take_shortest(family);
    if (!table_add_node(&family->reached, path.context, path.node)) continue;
    VECTOR_PUSH(family->settled, path);
    return family->settled.count - 1;
  }
  return NONE;
}

static void offer_edge(const Witnesses *witnesses, Family *family, uint32_t index, uint32_t edge, uint32_t context) {
  uint32_t to = graph_arc_end(witnesses->graph->arcs[edge]);
  offer(witnesses, family, (Path){family->settled.items[index].length + 1, context, to, index, edge});
}

static void offer_call(const Witnesses *witnesses, Family *family, uint32_t index, uint32_t edge, uint32_t exit) {
  const Path *before = &family->settled.items[index];
  Cell cell = witnesses->cells.items[exit];
  uint64_t length = before->length + witnesses->balanced.settled.items[cell.path].length + 2;
  uint32_t to = graph_arc_end(witnesses->graph->arcs[cell.edge]);
  offer(witnesses, family, (Path){MIN(length, LONGEST), before->context, to, index, edge, exit});
}

// Offers a call with each way that it is known to return.
static void offer_returns(const Witnesses *witnesses, Family *family, uint32_t index, uint32_t edge) {
  const GraphRows *graph = witnesses->graph;
  uint32_t exit = table_get(&witnesses->calls, graph_arc_end(graph->arcs[edge]), graph->sites[edge]).first_return;
  for (; exit; exit = witnesses->cells.items[exit].next) offer_call(witnesses, family, index, edge, exit);
}

static void offer_entry(Witnesses *witnesses, uint32_t entry) {
  offer(witnesses, &witnesses->balanced, (Path){0, entry, entry, NONE, NONE});
}

static void prepend(Witnesses *witnesses, uint32_t *head, uint32_t path, uint32_t edge) {
  VECTOR_PUSH(witnesses->cells, (Cell){path, edge, *head});
  *head = witnesses->cells.count - 1;
}

static void extend_balanced(Witnesses *witnesses, uint32_t index) {
  const GraphRows *graph = witnesses->graph;
  Family *family = &witnesses->balanced;
  Path path = family->settled.items[index];
  for (uint32_t i = graph->first_edge[path.node]; i < graph->first_edge[path.node + 1]; i++) {
    GraphEdge edge = graph_edge(graph, path.node, i);
    if (edge.kind == EDGE_PLAIN) {
      offer_edge(witnesses, family, index, i, path.context);
    } else if (edge.kind == EDGE_CALL) {
      prepend(witnesses, &table_at(&witnesses->calls, edge.to, edge.site)->first_caller, index, i);
      offer_entry(witnesses, edge.to);
      offer_returns(witnesses, family, index, i);
    } else if (edge.kind == EDGE_RETURN) {
      TableValue *call = table_at(&witnesses->calls, path.context, edge.site);
      prepend(witnesses, &call->first_return, index, i);
      const Cell *cells = witnesses->cells.items;
      for (uint32_t caller = call->first_caller; caller; caller = cells[caller].next)
        offer_call(witnesses, family, cells[caller].path, cells[caller].edge, call->first_return);
    }
  }
}

static void extend_open(Witnesses *witnesses, uint32_t index) {
  const GraphRows *graph = witnesses->graph;
  Family *family = &witnesses->open;
  Path path = family->settled.items[index];
  for (uint32_t i = graph->first_edge[path.node]; i < graph->first_edge[path.node + 1]; i++) {
    EdgeKind kind = graph_arc_kind(graph->arcs[i]);
    if (kind == EDGE_RETURN && path.context == LAYER_INNER) continue;
    bool is_inner = kind == EDGE_CALL || (kind == EDGE_PLAIN && path.context == LAYER_INNER);
    offer_edge(witnesses, family, index, i, is_inner ? LAYER_INNER : LAYER_OUTER);
    if (kind != EDGE_CALL) continue;
    offer_entry(witnesses, graph_arc_end(graph->arcs[i]));
    for (uint32_t next; (next = settle(&witnesses->balanced)) != NONE;) extend_balanced(witnesses, next);
    offer_returns(witnesses, family, index, i);
  }
}

// The empty path is settled without counting as reached, so that a cycle can lead back to the source.
static void start_from(Witnesses *witnesses, uint32_t source) {
  family_clear(&witnesses->open);
  table_clear(&witnesses->arrivals);
  witnesses->source = source;
  VECTOR_PUSH(witnesses->open.settled, (Path){0, LAYER_OUTER, source, NONE, NONE});
  if (!(witnesses->flags[source] & NODE_BLOCKED)) extend_open(witnesses, 0);
}

static uint32_t find_path(Witnesses *witnesses, uint32_t sink) {
  Family *open = &witnesses->open;
  uint32_t known = table_get(&witnesses->arrivals, 0, sink).path;
  if (known) return known;
  for (uint32_t next; (next = settle(open)) != NONE;) {
    extend_open(witnesses, next);
    uint32_t node = open->settled.items[next].node;
    TableValue *arrival = table_at(&witnesses->arrivals, 0, node);
    if (!arrival->path) arrival->path = next;
    if (node == sink) return next;
  }
  return NONE;
}

static void add_edge(const Witnesses *witnesses, const Path *from, uint32_t index, GArray *edges) {
  GraphEdge edge = graph_edge(witnesses->graph, from->node, index);
  g_array_append_val(edges, edge);
}

// Walks a path backwards. `callers` holds the paths whose last call has been entered from its return.
static void list_backwards(const Witnesses *witnesses, const Path *path, GArray *edges) {
  const Path *open = witnesses->open.settled.items, *balanced = witnesses->balanced.settled.items;
  VECTOR(const Path *) callers = {0};
  while (path->previous != NONE || callers.count) {
    if (callers.count && (path->previous == NONE || edges->len >= LIMIT_WITNESS_EDGES)) {
      path = callers.items[--callers.count];
    } else if (path->exit) {
      Cell exit = witnesses->cells.items[path->exit];
      VECTOR_PUSH(callers, path);
      path = &balanced[exit.path];
      add_edge(witnesses, path, exit.edge, edges);
      continue;
    }
    const Path *before = &(callers.count ? balanced : open)[path->previous];
    add_edge(witnesses, before, path->edge, edges);
    path = before;
  }
  VECTOR_FREE(callers);
}

GArray *witnesses_find(Witnesses *witnesses, uint32_t source, uint32_t sink) {
  if (witnesses->source != source) start_from(witnesses, source);
  uint32_t found = find_path(witnesses, sink);
  g_autoptr(GArray) backwards = g_array_new(false, false, sizeof(GraphEdge));
  if (found != NONE) list_backwards(witnesses, &witnesses->open.settled.items[found], backwards);
  GArray *edges = g_array_sized_new(false, false, sizeof(GraphEdge), backwards->len);
  for (guint i = backwards->len; i-- > 0;) g_array_append_val(edges, g_array_index(backwards, GraphEdge, i));
  return edges;
}
