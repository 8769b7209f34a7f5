/* Programs include this name; all that it offers is declared elsewhere. */
#include "vector_types.h"
