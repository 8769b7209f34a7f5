/* Bodies for the few functions behind containers and threads that libstdc++ keeps in its shared library. With them the
 * analysis can follow a buffer into a container and out again, or into a thread. They do the least that is correct:
 * trees are never balanced, a hash table keeps its one bucket, and a thread runs to its end as soon as it is made. */
#if !defined(SEEP_PRELUDE_LIBSTDCXX) && defined(__cplusplus) && !defined(__CUDA_ARCH__)
#define SEEP_PRELUDE_LIBSTDCXX
#define SEEP_BODY extern "C" __attribute__((used)) inline

struct __seep_tree {
  int is_black; /* Only the header is not. Its parent is the root, and its children the first and last nodes. */
  __seep_tree *parent, *left, *right;
};

SEEP_BODY void _ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(bool goes_left, __seep_tree *node,
                                                                                 __seep_tree *above,
                                                                                 __seep_tree *header) {
  node->is_black = 1;
  node->parent = above;
  node->left = node->right = 0;
  if (above == header) {
    header->parent = header->left = header->right = node;
  } else if (goes_left) {
    above->left = node;
    if (header->left == above) header->left = node;
  } else {
    above->right = node;
    if (header->right == above) header->right = node;
  }
}

inline __seep_tree *__seep_tree_step(__seep_tree *node, bool forwards) {
  if (!node->is_black) return node->right;
  __seep_tree *below = forwards ? node->right : node->left;
  if (below) {
    while (forwards ? below->left : below->right) below = forwards ? below->left : below->right;
    return below;
  }
  while (node->parent->is_black && node == (forwards ? node->parent->right : node->parent->left)) node = node->parent;
  return node->parent;
}

SEEP_BODY __seep_tree *_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base(__seep_tree *node) {
  return __seep_tree_step(node, true);
}
SEEP_BODY __seep_tree *_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base(__seep_tree *node) {
  return __seep_tree_step(node, true);
}
SEEP_BODY __seep_tree *_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(__seep_tree *node) {
  return __seep_tree_step(node, false);
}
SEEP_BODY __seep_tree *_ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base(__seep_tree *node) {
  return __seep_tree_step(node, false);
}

/* The left subtree goes below the node's successor, and the right one takes the node's place. */
SEEP_BODY __seep_tree *_ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_(__seep_tree *node,
                                                                                    __seep_tree *header) {
  __seep_tree *next = __seep_tree_step(node, true);
  if (header->right == node) header->right = __seep_tree_step(node, false);
  if (header->left == node) header->left = next;
  if (node->left && node->right) {
    next->left = node->left;
    node->left->parent = next;
  }
  __seep_tree *heir = node->right ? node->right : node->left;
  if (heir) heir->parent = node->parent;
  if (node->parent == header)
    header->parent = heir;
  else if (node->parent->left == node)
    node->parent->left = heir;
  else
    node->parent->right = heir;
  return node;
}

struct __seep_link {
  __seep_link *next, *previous;
};

SEEP_BODY void _ZNSt8__detail15_List_node_base7_M_hookEPS0_(__seep_link *node, __seep_link *after) {
  node->previous = after->previous;
  node->next = after;
  node->previous->next = after->previous = node;
}
SEEP_BODY void _ZNSt8__detail15_List_node_base9_M_unhookEv(__seep_link *node) {
  node->previous->next = node->next;
  node->next->previous = node->previous;
}

struct __seep_rehash {
  bool is_needed;
  unsigned long buckets;
};

SEEP_BODY __seep_rehash _ZNKSt8__detail20_Prime_rehash_policy14_M_need_rehashEmmm(void *, unsigned long, unsigned long,
                                                                                  unsigned long) {
  __seep_rehash never = {false, 0};
  return never;
}
SEEP_BODY unsigned long _ZNKSt8__detail20_Prime_rehash_policy11_M_next_bktEm(void *, unsigned long) { return 1; }

/* std::thread::_State. A std::thread is just its id, which is 0 when there is nothing to join. */
struct __seep_task {
  virtual ~__seep_task();
  virtual void run() = 0;
};

/* The analysis knows this name, and goes on without a thread that never ends. */
SEEP_BODY void __seep_run_thread(__seep_task *task) { task->run(); }
SEEP_BODY void _ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE(unsigned long *id,
                                                                                                     __seep_task **task,
                                                                                                     void (*)()) {
  *id = 1;
  __seep_run_thread(*task);
}
SEEP_BODY void _ZNSt6thread4joinEv(unsigned long *id) { *id = 0; }
SEEP_BODY void _ZNSt6thread6detachEv(unsigned long *id) { *id = 0; }

/* std::call_once, through which std::async runs its function, leaves that in a variable and calls pthread_once. */
extern __thread void (*__seep_once_call)() __asm__("_ZSt11__once_call");
SEEP_BODY void __once_proxy() { __seep_once_call(); }
extern "C" int pthread_once(int *, void (*)()) __asm__("__seep_once");
SEEP_BODY int __seep_once(int *is_done, void (*function)()) {
  if (*is_done) return 0;
  function();
  *is_done = 1;
  return 0;
}

#undef SEEP_BODY
#endif
