/* Precompiled for files that include one of the standard streams. */
#ifndef SEEP_PRELUDE_STREAMS
#define SEEP_PRELUDE_STREAMS
#include "base.h"
#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>
#endif
