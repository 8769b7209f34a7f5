// What `seep-parse` does for each request.
#pragma once

#include "front/worker/service.h"

// A request is two messages, the language's name and the text, and the answer is one: a packed outcome.
ServiceAnswer syntax_answer;
