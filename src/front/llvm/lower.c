#include "front/llvm/lower.h"
