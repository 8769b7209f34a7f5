// Limits of the lowering of shell scripts.
#pragma once

// A constant variable with no quotes around it is split into words only if it is no longer than this.
#define LIMIT_SHELL_SPLIT_BYTES 1024
