// Tables of phrases, by category and by rule.
#include "rules/packages/wording.h"

static const char *const SOURCES[CATEGORY_OWN] = {
    [CATEGORY_ENVIRONMENT] = "the whole environment",
    [CATEGORY_CREDENTIAL] = "the credential",
    [CATEGORY_STORE] = "the credential file",
    [CATEGORY_IDENTITY] = "the host's or user's name",
    [CATEGORY_DOWNLOAD] = "downloaded data",
    [CATEGORY_SOCKET] = "data from a socket",
    [CATEGORY_DECODED] = "data that the package embeds and decodes",
    [CATEGORY_REQUEST] = "request data",
};

static const char *const SINKS[CATEGORY_OWN] = {
    [CATEGORY_NETWORK] = "is sent over the network",
    [CATEGORY_SHELL] = "is run as shell commands",
    [CATEGORY_PROGRAM] = "names a program that is started",
    [CATEGORY_CODE] = "is run as code",
    [CATEGORY_TEMPLATE] = "is compiled as a template",
    [CATEGORY_SQL] = "is run as SQL",
    [CATEGORY_PATH] = "is used as a file's path",
    [CATEGORY_URL] = "is fetched as an address",
    [CATEGORY_HOST] = "is fetched as an address",
    [CATEGORY_HTML] = "is put in a page unescaped",
    [CATEGORY_OBJECT] = "is turned into objects, which can run code,",
    [CATEGORY_STARTUP] = "is written",
};

static const char *const HELP[RULE_COUNT] = {
    [RULE_EXFILTRATION] = "unless you expect this, do not install it; if it has run, replace what it could read",
    [RULE_REMOTE_CODE] =
        "whoever controls the address controls this machine; check the download against a checksum in the package",
    [RULE_HIDDEN_CODE] = "decode the data without running it, and read it before you trust the package",
    [RULE_REVERSE_SHELL] = "the other end of the socket controls this machine; do not install it",
    [RULE_PERSISTENCE] = "this outlasts the package; if it has run, look through that file",
    [RULE_COMMAND_INJECTION] =
        "start a fixed program with a list of arguments and no shell, or quote the value for the shell",
    [RULE_CODE_INJECTION] = "parse the value as data, or choose among fixed pieces of code",
    [RULE_SQL_INJECTION] = "pass the value as a bound parameter",
    [RULE_PATH_TRAVERSAL] = "keep only the base name, or resolve the path and check that it lies in the folder",
    [RULE_SSRF] = "fix the host and encode the value, or check the host against an allow-list",
    [RULE_XSS] = "escape the value for HTML, or render it with a template that escapes",
};

const char *wording_name(const Mark *mark) {
  const char *name = mark->use.api ? mark->use.api->name : "";
  return name + (name[0] == '.');
}

const char *wording_source(Solver *solver, const Mark *source) {
  const char *kind = source->category < CATEGORY_OWN ? SOURCES[source->category] : NULL;
  if (!kind)
    kind = arena_printf(solver->arena, "`%s` data", libraries_category_name(solver->libraries, source->category));
  if (!source->subject) return kind;
  bool is_its_name = source->category == CATEGORY_CREDENTIAL || source->category == CATEGORY_STORE;
  return arena_printf(solver->arena, "%s %s`%s`", kind, is_its_name ? "" : "in ", source->subject);
}

const char *wording_sink(Solver *solver, const Mark *sink, const char *host) {
  const char *action = sink->category < CATEGORY_OWN ? SINKS[sink->category] : NULL, *name = wording_name(sink);
  if (host) action = arena_printf(solver->arena, "is sent to %s", host);
  if (!action)
    action = arena_printf(solver->arena, "is passed to a `%s` sink",
                          libraries_category_name(solver->libraries, sink->category));
  if (!*name || (sink->use.row && sink->use.row->is_syntax)) return action;
  return arena_printf(solver->arena, "%s by `%s`", action, name);
}

const char *wording_help(RuleId rule) { return HELP[rule]; }
