# Other libraries that CUDA programs use.
version: 1
functions:
  # They return a status that is 0 on success, and may write each buffer that they get.
  - {name: [cublas*, cufft*, curand*, cusparse*, cusolver*, cudnn*, cutensor*, nccl*, nvjpeg*, nvrtc*], effect: opaque, gpu: true, c_only: true}
  - {name: [cublasSetStream, cublasDestroy, cufftSetStream, cufftDestroy, curandSetStream, cudnnSetStream, cusparseSetStream], effect: none, gpu: true}
  - {name: [nvtx*, omp_*], effect: none, c_only: true}
  - {name: MPI_Abort, effect: exit}
  # The device's generators are large, and hold no secret.
  - {name: [curand_init, curand_uniform*, curand_normal*], effect: opaque, overloads: true}

  # Wipes that compilers keep.
  - {name: [OPENSSL_cleanse, sodium_memzero, mbedtls_platform_zeroize, OQS_MEM_cleanse, crypto_wipe, wc_ForceZero], effect: fill, buffer: 0, bytes: 1, kept: true}
  - {name: gnutls_memset, effect: fill, buffer: 0, value: 1, bytes: 2, kept: true}
  - {name: [CRYPTO_memcmp, sodium_memcmp, sodium_mlock, sodium_init], effect: none}
