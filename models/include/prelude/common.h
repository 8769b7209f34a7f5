/* Standard headers that other compilers' libraries happen to bring in. A file gets them only when it fails for want
 * of a name from one. */
#ifndef SEEP_PRELUDE_COMMON
#define SEEP_PRELUDE_COMMON
#include <assert.h>
#include <limits.h>
#include <stdint.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>
#ifdef __cplusplus
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#endif
#endif
