// Only large graphs come here with more than one task, so threads are started each time rather than kept in a pool.
#include "reach/team.h"

#include "reach/limits.h"

#include <glib.h>

typedef struct {
  void (*task)(void *context, unsigned index);
  void *context;
  unsigned index;
  GThread *thread;
} Member;

static void *run_member(void *data) {
  const Member *member = data;
  member->task(member->context, member->index);
  return NULL;
}

void team_run(unsigned count, void (*task)(void *context, unsigned index), void *context) {
  g_autofree Member *members = count > 1 ? g_new(Member, count) : NULL;
  for (unsigned i = 1; i < count; i++) {
    members[i] = (Member){task, context, i};
    members[i].thread = g_thread_try_new("reach", run_member, &members[i], NULL);
  }
  task(context, 0);
  for (unsigned i = 1; i < count; i++) {
    if (members[i].thread)
      g_thread_join(members[i].thread);
    else
      task(context, i);
  }
}

unsigned team_fit(unsigned threads, uint64_t bytes) {
  return (unsigned)MAX(MIN(threads, LIMIT_REACH_SCRATCH_BYTES / MAX(bytes, 1)), 1);
}
