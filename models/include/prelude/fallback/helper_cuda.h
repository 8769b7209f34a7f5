/* The error checks of NVIDIA's samples, which many programs include without shipping them. Each ends the process. */
#pragma once
#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define checkCudaErrors(status) ((status) ? exit(EXIT_FAILURE) : (void)0)
#define getLastCudaError(message) checkCudaErrors(cudaGetLastError())
int findCudaDevice(int, const char **), gpuGetMaxGflopsDeviceId(void), _ConvertSMVer2Cores(int, int);
