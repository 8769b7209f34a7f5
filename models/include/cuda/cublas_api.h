/* Programs include this name; all that it offers is declared elsewhere. */
#include <cublas_v2.h>
