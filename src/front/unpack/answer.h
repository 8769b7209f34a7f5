// What `seep-unpack` does for each request.
#pragma once

#include "front/worker/service.h"

// Lists one archive, as listing.h describes. The locale's encoding must be UTF-8.
ServiceAnswer unpack_answer;
