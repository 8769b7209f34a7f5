/* Programs include this name; all that it offers is declared elsewhere. */
#include "seep_cuda_base.h"
