/* Programs include this name; all that it offers is declared elsewhere. */
#include "cuda_pipeline.h"
