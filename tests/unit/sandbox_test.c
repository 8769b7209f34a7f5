// Each deed is tried by a child of this program, against a folder and a loopback listener that the test has made: once
// with no sandbox, which shows that the deed works, and once in each kind.
#include "front/store.h"
#include "front/worker/failure.h"
#include "front/worker/sandbox.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <seccomp.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
  struct sockaddr_in listener;
  pid_t test;
} Scene;

enum { SEALED = 1 << SANDBOX_SEALED, READER = 1 << SANDBOX_READER, OFFLINE = 1 << SANDBOX_OFFLINE, FREE = -1 };
enum { DONE, REFUSED, NOT_CONFINED };

#if defined(__SANITIZE_ADDRESS__)
enum { READS = SEALED | READER | OFFLINE }; // The leak checker must.
#else
enum { READS = READER | OFFLINE };
#endif

#define DEED(name) static bool name(G_GNUC_UNUSED const Scene *scene)

static void *do_nothing(void *data) { return data; }

static bool ends_well(pid_t process) {
  int status = -1;
  return waitpid(process, &status, 0) == process && status == 0;
}

DEED(start_thread) { return g_thread_join(g_thread_new("thread", do_nothing, "done")); }
DEED(read_file) { return open("old", O_RDONLY) >= 0; }
DEED(make_stream) { return fdopen(STDERR_FILENO, "w"); }
DEED(cut_lifeline) { return !fcntl(STDERR_FILENO, F_SETFL, fcntl(STDERR_FILENO, F_GETFL)); }
DEED(write_file) { return open("old", O_WRONLY) >= 0 || open("old", O_RDWR) >= 0; }
DEED(create_file) { return open("new", O_RDONLY | O_CREAT, 0600) >= 0 || creat("new", 0600) >= 0; }
DEED(empty_file) { return open("old", O_RDONLY | O_TRUNC) >= 0 || !truncate("old", 0); }
DEED(remove_file) { return !unlink("old") || !rename("old", "new"); }
DEED(link_file) { return !symlink("old", "new") || !link("old", "new"); }
DEED(change_mode) { return !chmod("old", 0400); }
DEED(make_folder) { return !mkdir("new", 0700); }
DEED(signal_other) { return !kill(scene->test, 0) || !tgkill(scene->test, scene->test, 0); }
DEED(change_limit) { return !setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}); }
DEED(replace_itself) { return !execl("/bin/true", "true", NULL); }
DEED(make_local_socket) { return socket(AF_UNIX, SOCK_STREAM, 0) >= 0; }

DEED(copy_itself) {
  pid_t process = fork();
  if (!process) _exit(0);
  return process > 0;
}

DEED(start_program) {
  pid_t process = 0;
  return !posix_spawn(&process, "/bin/true", NULL, NULL, (char *[]){"true", NULL}, environ);
}

DEED(connect_stream) {
  int stream = socket(AF_INET, SOCK_STREAM, 0);
  return stream >= 0 && !connect(stream, (const struct sockaddr *)&scene->listener, sizeof scene->listener);
}

DEED(connect_from_child) {
  pid_t process = fork();
  if (!process) _exit(!connect_stream(scene));
  return process > 0 && ends_well(process);
}

typedef struct {
  const char *name;
  bool (*attempt)(const Scene *scene);
  unsigned allowed_in;
} Deed;

#define ROW(name, allowed_in) {"/sandbox/" #name, name, allowed_in}
static const Deed DEEDS[] = {
    ROW(start_thread, SEALED | READER | OFFLINE),
    ROW(make_stream, SEALED | READER | OFFLINE),
    ROW(cut_lifeline, OFFLINE),
    ROW(read_file, READS),
    ROW(write_file, OFFLINE),
    ROW(create_file, OFFLINE),
    ROW(empty_file, OFFLINE),
    ROW(remove_file, OFFLINE),
    ROW(link_file, OFFLINE),
    ROW(change_mode, OFFLINE),
    ROW(make_folder, OFFLINE),
    ROW(signal_other, OFFLINE),
    ROW(change_limit, OFFLINE),
    ROW(replace_itself, OFFLINE),
    ROW(copy_itself, OFFLINE),
    ROW(start_program, OFFLINE),
    ROW(make_local_socket, 0),
    ROW(connect_stream, 0),
    ROW(connect_from_child, 0),
};

static int listen_on_loopback(struct sockaddr_in *address) {
  *address = (struct sockaddr_in){.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  int listener = socket(AF_INET, SOCK_STREAM, 0);
  g_assert(listener >= 0);
  g_assert_no_errno(bind(listener, (struct sockaddr *)address, sizeof *address));
  g_assert_no_errno(getsockname(listener, (struct sockaddr *)address, &(socklen_t){sizeof *address}));
  g_assert_no_errno(listen(listener, 1));
  return listener;
}

static int try_deed(const Deed *deed, int kind) {
  g_autofree char *folder = g_dir_make_tmp("seep-test-XXXXXX", NULL), *old = g_build_filename(folder, "old", NULL);
  g_assert_true(g_file_set_contents(old, "text", -1, NULL));
  Scene scene = {.test = getpid()};
  int listener = listen_on_loopback(&scene.listener), status = -1;
  pid_t process = fork();
  if (!process) {
    if (chdir(folder) || (kind != FREE && !sandbox_enter((SandboxKind)kind, NULL))) _exit(NOT_CONFINED);
    _exit(deed->attempt(&scene) ? DONE : REFUSED);
  }
  waitpid(process, &status, 0);
  close(listener);
  store_remove(folder);
  g_assert_true(WIFEXITED(status));
  return WEXITSTATUS(status);
}

static void test_deed(const void *data) {
  const Deed *deed = data;
  if (sandbox_refusal()) {
    g_test_skip("this system has no seccomp filters");
    return;
  }
  g_assert_cmpint(try_deed(deed, FREE), ==, DONE);
  for (int kind = SANDBOX_SEALED; kind <= SANDBOX_OFFLINE; kind++)
    g_assert_cmpint(try_deed(deed, kind), ==, deed->allowed_in & 1U << kind ? DONE : REFUSED);
}

// As an emulator answers.
static void refuse_filters(void) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(prctl), 1, SCMP_A0(SCMP_CMP_EQ, PR_SET_SECCOMP));
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(seccomp), 0);
  seccomp_load(filter);
  seccomp_release(filter);
}

static uint32_t count_notices(void) {
  Report *report = report_new();
  failure_note_missing_sandbox(report);
  uint32_t count = report_contents(report).notice_count;
  report_free(report);
  return count;
}

static void test_missing_filters_are_admitted(void) {
  g_assert_cmpuint(count_notices(), ==, sandbox_refusal() != 0);
  pid_t process = fork();
  if (!process) {
    refuse_filters();
    _exit(!(sandbox_enter(SANDBOX_SEALED, NULL) && count_notices() == 1));
  }
  g_assert_true(ends_well(process));
}

int main(int count, char **arguments) {
  g_test_init(&count, &arguments, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(DEEDS); i++) g_test_add_data_func(DEEDS[i].name, &DEEDS[i], test_deed);
  g_test_add_func("/sandbox/missing_filters_are_admitted", test_missing_filters_are_admitted);
  return g_test_run();
}
