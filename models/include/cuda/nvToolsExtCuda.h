/* Programs include this name; all that it offers is declared elsewhere. */
#include <nvtx3/nvToolsExt.h>
