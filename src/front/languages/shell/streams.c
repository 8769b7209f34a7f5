// The shell's redirections. They are applied in order to a table of descriptors, as the shell does, so that
// `>& path 0>&1` both reads and writes the path. Only descriptors 0 and 1 carry data in the end.
#include "front/languages/shell/shell.h"

// The descriptor that a node of one digit names, or `otherwise`.
static int descriptor_of(const Shell *shell, const Node *node, int otherwise) {
  const char *text = node ? builder_source(shell->builder) + node->start : "";
  return node && node->end - node->start == 1 && g_ascii_isdigit(*text) ? *text - '0' : otherwise;
}

bool shell_is_zero_descriptor(const Shell *shell, uint32_t offset) {
  const char *text = builder_source(shell->builder) + offset;
  return offset && g_ascii_isspace(text[-1]) && text[0] == '0' && (text[1] == '<' || text[1] == '>');
}

static void redirect_file(Shell *shell, Stream *streams, const Node *redirect) {
  const Node *descriptor = node_child(redirect, KIND_DESCRIPTOR);
  const Node *destination = node_field(redirect, FIELD_DESTINATION);
  const char *symbol = builder_source(shell->builder) + (descriptor ? descriptor->end : redirect->start);
  symbol += strspn(symbol, " \t");
  bool is_zero = redirect->start && shell_is_zero_descriptor(shell, redirect->start - 1);
  Stream *stream = &streams[descriptor_of(shell, descriptor, symbol[0] == '<' || is_zero ? 0 : 1)];
  int copied = symbol[0] && symbol[1] == '&' ? descriptor_of(shell, destination, -1) : -1;
  if (copied >= 0)
    *stream = streams[copied];
  else if (!destination || builder_is(shell->builder, destination, "/dev/null"))
    *stream = (Stream){STREAM_NOTHING, VALUE_NONE, redirect};
  else
    *stream = (Stream){STREAM_FILE, shell_word(shell, destination), redirect};
  if (copied >= 0) stream->at = redirect;
}

static void redirect_all(Shell *shell, Stream *streams, const Node *holder) {
  NODE_EACH (redirect, holder) {
    const Node *descriptor = node_child(redirect, KIND_DESCRIPTOR);
    Stream *stream = &streams[descriptor_of(shell, descriptor, 0)];
    if (redirect->kind == KIND_FILE_REDIRECT) {
      redirect_file(shell, streams, redirect);
    } else if (redirect->kind == KIND_HERESTRING) {
      Value word = shell_word(shell, descriptor ? node_next(descriptor) : node_first(redirect));
      *stream = (Stream){STREAM_DATA, word, redirect};
    } else if (redirect->kind == KIND_HEREDOC) {
      *stream = (Stream){STREAM_DATA, shell_document(shell, redirect), redirect};
      redirect_all(shell, streams, redirect);
    }
  }
}

void shell_open_streams(Shell *shell, Stream streams[SHELL_DIGITS], Value input, const Redirects *redirects) {
  for (unsigned i = 0; i < SHELL_DIGITS; i++) streams[i] = (Stream){STREAM_NOTHING, VALUE_NONE, NULL};
  streams[0] = (Stream){STREAM_DATA, input, NULL};
  streams[1].kind = STREAM_OUTPUT;
  for (unsigned i = 0; i < SHELL_DIGITS; i++) {
    if (!shell->opened[i] || (i == 0 && input != shell->frame->input)) continue;
    Value path = builder_read(shell->builder, redirects->holder, shell->opened[i]);
    // Only what reaches the script's own output is written, which shell_run_body sees to.
    if (i != 1) streams[i] = (Stream){STREAM_FILE, path, redirects->holder};
  }
  for (; redirects; redirects = redirects->outer) redirect_all(shell, streams, redirects->holder);
}

Value shell_read_stream(Shell *shell, const Stream *stream) {
  if (stream->kind == STREAM_FILE) return shell_call(shell, stream->at, "read-file", &stream->value, 1);
  return stream->value;
}

Value shell_write_stream(Shell *shell, const Stream *stream, Value data) {
  if (stream->kind == STREAM_FILE && stream->value != VALUE_NONE)
    shell_call(shell, stream->at, "write-file", (Value[]){stream->value, data}, 2);
  return stream->kind == STREAM_OUTPUT ? data : VALUE_NONE;
}

void shell_keep_streams(Shell *shell, const Stream streams[SHELL_DIGITS]) {
  for (unsigned i = 0; i < SHELL_DIGITS; i++) {
    if (streams[i].kind != STREAM_FILE) continue;
    if (!shell->opened[i]) {
      shell->opened[i] = builder_name(shell->builder, (char[]){'&', (char)('0' + i), 0});
      builder_declare(shell->builder, shell->opened[i], DECLARE_IN_MODULE);
    }
    builder_write(shell->builder, streams[i].at, shell->opened[i], streams[i].value);
  }
}

void shell_push_strays(Shell *shell, const Redirects *redirects) {
  for (; redirects; redirects = redirects->outer) {
    NODE_EACH (redirect, redirects->holder) {
      if (redirect->kind != KIND_FILE_REDIRECT && redirect->kind != KIND_HEREDOC) continue;
      const Node *destination = node_field(redirect, FIELD_DESTINATION);
      NODE_EACH (word, redirect)
        if (word->field == FIELD_ARGUMENT || (word->field == FIELD_DESTINATION && word != destination))
          shell_push_word(shell, word);
    }
  }
}
