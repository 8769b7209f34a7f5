// The life of a worker, as its own main function sees it. Only the worker programs call this.
#pragma once

#include "front/worker/sandbox.h"

// What child_start puts on a worker's command line. The caller's arguments follow.
enum { SERVICE_SECONDS = 1, SERVICE_MEGABYTES, SERVICE_ARGUMENT_COUNT };

// Reads one request from the socket and answers it. False if there is no going on.
typedef bool ServiceAnswer(int socket, char **arguments);

// Limits and confines this process for good, and then answers requests, each within the time limit, until seep has no
// more. Returns main's status.
int service_run(char **arguments, SandboxKind kind, ServiceAnswer *answer);
// Confines this process further. False, with a complaint on standard error, if that fails.
bool service_confine(SandboxKind kind);
