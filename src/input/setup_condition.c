// `and`, `or`, `not` and parentheses mean what they do in Python. Each test between them is judged by its words: it
// holds if it speaks of CUDA or Linux, and fails if it speaks of another platform, of debugging or of leaving out.
#include "input/setup_condition.h"

#include <fnmatch.h>
#include <string.h>

enum { DEEPEST_GROUP = 16 };

// In lower case. The first row that a word of the test matches decides.
static const struct {
  const char *words;
  Truth truth;
} subjects[] = {
    {"?(*_)@(hip|rocm|musa|mlu|npu|xpu|mps|sycl|win|win32|windows|nt|msvc|darwin|macos|debug|skip|disable|without)?(_*"
     ")",
     TRUTH_NO},
    {"?(*_)@(no_cuda|only_cpu|cpu_only)?(_*)", TRUTH_NO},
    {"*version*", TRUTH_MAYBE},
    {"@(?(*_)@(cuda|linux|posix)?(_*)|cudaextension|__main__)", TRUTH_YES},
};

static Truth negate(Truth truth) { return TRUTH_YES - truth; }

static Truth subject_of(const PythonToken *first, const PythonToken *end) {
  for (size_t i = 0; i < G_N_ELEMENTS(subjects); i++)
    for (const PythonToken *token = first; token < end; token++)
      if (fnmatch(subjects[i].words, token->text, FNM_EXTMATCH | FNM_CASEFOLD) == 0) return subjects[i].truth;
  return TRUTH_MAYBE;
}

static Truth judge(const PythonToken *first, const PythonToken *end, unsigned depth);

static Truth judge_test(const PythonToken *first, const PythonToken *end, unsigned depth) {
  const PythonToken *start = first;
  while (start < end && python_token_is(start, "not")) start++;
  bool is_negated = (start - first) % 2;
  if (start < end && start->kind == '(' && start + start->length == end) {
    Truth inner = depth < DEEPEST_GROUP ? judge(start + 1, end - 1, depth + 1) : TRUTH_MAYBE;
    return is_negated ? negate(inner) : inner;
  }
  for (const PythonToken *token = start; token < end; token += token->length) {
    if (token->kind == '<' || token->kind == '>') return TRUTH_MAYBE;
    is_negated ^= token->kind == '!' || fnmatch("@(not|None|False|FALSE|0)", token->text, FNM_EXTMATCH) == 0;
  }
  return is_negated ? negate(subject_of(start, end)) : subject_of(start, end);
}

static Truth judge(const PythonToken *first, const PythonToken *end, unsigned depth) {
  Truth any = TRUTH_NO, all = TRUTH_YES;
  for (const PythonToken *token = first;; token += token->length) {
    bool is_last = token >= end || token->kind == ',' || token->kind == ':' || python_token_is(token, "else");
    if (!is_last && !python_token_is(token, "@(and|or)")) continue;
    Truth test = judge_test(first, MIN(token, end), depth);
    all = MIN(all, test);
    if (is_last) return MAX(any, all);
    if (python_token_is(token, "or")) any = MAX(any, all), all = TRUTH_YES;
    first = token + 1;
  }
}

Truth setup_condition(const PythonToken *first, const PythonToken *end) { return judge(first, end, 0); }
