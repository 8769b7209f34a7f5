/* Programs include this name; all that it offers is declared elsewhere. */
#include "reduce.h"
