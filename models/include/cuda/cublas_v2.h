/* The common part of cuBLAS. Projects test the guard macro to detect it. */
#pragma once
#define CUBLAS_API_H_
#include "seep_cuda_macros.h"
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <driver_types.h>
#include <library_types.h>

#define CUBLAS_VER_MAJOR 13

typedef enum {
  CUBLAS_STATUS_SUCCESS, CUBLAS_STATUS_NOT_INITIALIZED, CUBLAS_STATUS_ALLOC_FAILED = 3, CUBLAS_STATUS_INVALID_VALUE = 7,
  CUBLAS_STATUS_ARCH_MISMATCH, CUBLAS_STATUS_MAPPING_ERROR = 11, CUBLAS_STATUS_EXECUTION_FAILED = 13,
  CUBLAS_STATUS_INTERNAL_ERROR, CUBLAS_STATUS_NOT_SUPPORTED, CUBLAS_STATUS_LICENSE_ERROR
} cublasStatus_t;
typedef enum { CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C } cublasOperation_t;
typedef enum { CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER, CUBLAS_FILL_MODE_FULL } cublasFillMode_t;
typedef enum { CUBLAS_DIAG_NON_UNIT, CUBLAS_DIAG_UNIT } cublasDiagType_t;
typedef enum { CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT } cublasSideMode_t;
typedef enum { CUBLAS_POINTER_MODE_HOST, CUBLAS_POINTER_MODE_DEVICE } cublasPointerMode_t;
typedef enum { CUBLAS_GEMM_DFALT = -1, CUBLAS_GEMM_DEFAULT = -1, CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99 } cublasGemmAlgo_t;
typedef enum { CUBLAS_DEFAULT_MATH, CUBLAS_TENSOR_OP_MATH, CUBLAS_PEDANTIC_MATH, CUBLAS_TF32_TENSOR_OP_MATH } cublasMath_t;
typedef enum {
  CUBLAS_COMPUTE_16F = 64, CUBLAS_COMPUTE_32F = 68, CUBLAS_COMPUTE_32F_PEDANTIC, CUBLAS_COMPUTE_64F,
  CUBLAS_COMPUTE_32I = 72, CUBLAS_COMPUTE_32F_FAST_16F = 74, CUBLAS_COMPUTE_32F_FAST_16BF, CUBLAS_COMPUTE_32F_FAST_TF32 = 77
} cublasComputeType_t;
typedef cudaDataType cublasDataType_t;
typedef struct cublasContext *cublasHandle_t;

/* Programs call these with and without the suffix of their symbol. */
#define SEEP_BLAS(name, ...) \
  cublasStatus_t name##_v2(__VA_ARGS__); \
  cublasStatus_t name(__VA_ARGS__) SEEP_SYMBOL(name##_v2);
#define SEEP_PRODUCT cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int
#define SEEP_BLAS_OF(P, p, T)                                                                                        \
  SEEP_BLAS(cublas##P##axpy, cublasHandle_t, int, const T *, const T *, int, T *, int)                               \
  SEEP_BLAS(cublas##P##copy, cublasHandle_t, int, const T *, int, T *, int)                                          \
  SEEP_BLAS(cublas##P##dot, cublasHandle_t, int, const T *, int, const T *, int, T *)                                \
  SEEP_BLAS(cublas##P##nrm2, cublasHandle_t, int, const T *, int, T *)                                               \
  SEEP_BLAS(cublas##P##asum, cublasHandle_t, int, const T *, int, T *)                                               \
  SEEP_BLAS(cublas##P##scal, cublasHandle_t, int, const T *, T *, int)                                               \
  SEEP_BLAS(cublasI##p##amax, cublasHandle_t, int, const T *, int, int *)                                            \
  SEEP_BLAS(cublas##P##ger, cublasHandle_t, int, int, const T *, const T *, int, const T *, int, T *, int)           \
  SEEP_BLAS(cublas##P##gemv, cublasHandle_t, cublasOperation_t, int, int, const T *, const T *, int, const T *, int, \
            const T *, T *, int)                                                                                     \
  SEEP_BLAS(cublas##P##gemm, SEEP_PRODUCT, const T *, const T *, int, const T *, int, const T *, T *, int)           \
  SEEP_BLAS(cublas##P##trsm, cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,                  \
            cublasDiagType_t, int, int, const T *, const T *, int, T *, int)                                         \
  cublasStatus_t cublas##P##geam(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, const T *,          \
                                 const T *, int, const T *, const T *, int, T *, int);                               \
  cublasStatus_t cublas##P##getrfBatched(cublasHandle_t, int, T *const *, int, int *, int *, int);                   \
  cublasStatus_t cublas##P##gemmBatched(SEEP_PRODUCT, const T *, const T *const *, int, const T *const *, int,       \
                                        const T *, T *const *, int, int);                                            \
  cublasStatus_t cublas##P##gemmStridedBatched(SEEP_PRODUCT, const T *, const T *, int, long long, const T *, int,   \
                                               long long, const T *, T *, int, long long, int);

SEEP_BEGIN_C
SEEP_BLAS(cublasCreate, cublasHandle_t *)
SEEP_BLAS(cublasDestroy, cublasHandle_t)
SEEP_BLAS(cublasSetStream, cublasHandle_t, cudaStream_t)
SEEP_BLAS(cublasGetStream, cublasHandle_t, cudaStream_t *)
SEEP_BLAS(cublasSetWorkspace, cublasHandle_t, void *, size_t)
SEEP_BLAS(cublasSetPointerMode, cublasHandle_t, cublasPointerMode_t)
SEEP_BLAS_OF(S, s, float)
SEEP_BLAS_OF(D, d, double)
const char *cublasGetStatusName(cublasStatus_t);
const char *cublasGetStatusString(cublasStatus_t);
cublasStatus_t cublasSetMathMode(cublasHandle_t, cublasMath_t);
cublasStatus_t cublasSetVector(int, int, const void *, int, void *, int);
cublasStatus_t cublasGetVector(int, int, const void *, int, void *, int);
cublasStatus_t cublasSetMatrix(int, int, int, const void *, int, void *, int);
cublasStatus_t cublasGetMatrix(int, int, int, const void *, int, void *, int);
cublasStatus_t cublasGemmEx(SEEP_PRODUCT, const void *, const void *, cudaDataType, int, const void *, cudaDataType, int,
                            const void *, void *, cudaDataType, int, cublasComputeType_t, cublasGemmAlgo_t);
cublasStatus_t cublasGemmStridedBatchedEx(SEEP_PRODUCT, const void *, const void *, cudaDataType, int, long long,
                                          const void *, cudaDataType, int, long long, const void *, void *, cudaDataType,
                                          int, long long, int, cublasComputeType_t, cublasGemmAlgo_t);
#ifdef __cplusplus
cublasStatus_t cublasHgemm(SEEP_PRODUCT, const __half *, const __half *, int, const __half *, int, const __half *, __half *, int);
#endif
SEEP_END_C
