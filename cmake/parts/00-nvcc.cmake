# For the programs of `make gpu-bundle`: nvcc's command line, and the source of a program that says that nvcc is absent.
# The name puts this part before those that use either.
find_program(SEEP_NVCC nvcc HINTS /usr/local/cuda/bin)
set(nvcc_command ${SEEP_NVCC} -O3 -gencode arch=compute_75,code=compute_75 -gencode arch=compute_80,code=sm_80
                 -gencode arch=compute_90,code=sm_90)
set(without_nvcc ${PROJECT_BINARY_DIR}/without_nvcc.c)
file(CONFIGURE OUTPUT ${without_nvcc} CONTENT [[
#include <stdio.h>
int main(void) { return puts("This bundle was made without nvcc."), 77; }
]])
