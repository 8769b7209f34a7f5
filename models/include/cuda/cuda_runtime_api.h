/* The runtime API's C functions. */
#pragma once
#define __CUDA_RUNTIME_API_H__
#include "driver_types.h"

#define CUDART_VERSION 13000
#define __CUDART_API_VERSION 13000
/* Kernels may call these too, under dynamic parallelism. */
#define SEEP_ANYWHERE __host__ __device__

SEEP_BEGIN_C
SEEP_ANYWHERE const char *cudaGetErrorName(cudaError_t);
SEEP_ANYWHERE const char *cudaGetErrorString(cudaError_t);
struct cudaChannelFormatDesc cudaCreateChannelDesc(int, int, int, int, enum cudaChannelFormatKind);

/* Devices. */
cudaError_t cudaDeviceReset(void);
cudaError_t cudaDeviceSynchronize(void);
SEEP_ANYWHERE cudaError_t cudaGetLastError(void);
SEEP_ANYWHERE cudaError_t cudaPeekAtLastError(void);
SEEP_ANYWHERE cudaError_t cudaGetDevice(int *);
SEEP_ANYWHERE cudaError_t cudaGetDeviceCount(int *);
cudaError_t cudaSetDevice(int);
cudaError_t cudaInitDevice(int, unsigned, unsigned);
cudaError_t cudaSetDeviceFlags(unsigned);
cudaError_t cudaGetDeviceFlags(unsigned *);
cudaError_t cudaChooseDevice(int *, const struct cudaDeviceProp *);
cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *, int);
SEEP_ANYWHERE cudaError_t cudaDeviceGetAttribute(int *, enum cudaDeviceAttr, int);
cudaError_t cudaDeviceGetP2PAttribute(int *, enum cudaDeviceP2PAttr, int, int);
cudaError_t cudaDeviceGetPCIBusId(char *, int, int);
cudaError_t cudaDeviceGetByPCIBusId(int *, const char *);
cudaError_t cudaDeviceSetLimit(enum cudaLimit, size_t);
SEEP_ANYWHERE cudaError_t cudaDeviceGetLimit(size_t *, enum cudaLimit);
cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache);
cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache *);
cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig);
cudaError_t cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig *);
cudaError_t cudaDeviceGetStreamPriorityRange(int *, int *);
cudaError_t cudaDeviceCanAccessPeer(int *, int, int);
cudaError_t cudaDeviceEnablePeerAccess(int, unsigned);
cudaError_t cudaDeviceDisablePeerAccess(int);
cudaError_t cudaCtxResetPersistingL2Cache(void);
cudaError_t cudaDriverGetVersion(int *);
cudaError_t cudaRuntimeGetVersion(int *);

/* Obtaining and releasing memory. */
SEEP_ANYWHERE cudaError_t cudaMalloc(void **, size_t);
cudaError_t cudaMallocManaged(void **, size_t, unsigned SEEP_OR(cudaMemAttachGlobal));
cudaError_t cudaMallocHost(void **, size_t);
cudaError_t cudaHostAlloc(void **, size_t, unsigned);
cudaError_t cudaMallocPitch(void **, size_t *, size_t, size_t);
cudaError_t cudaMalloc3D(struct cudaPitchedPtr *, struct cudaExtent);
cudaError_t cudaMallocArray(cudaArray_t *, const struct cudaChannelFormatDesc *, size_t, size_t SEEP_OR(0),
    unsigned SEEP_OR(0));
cudaError_t cudaMalloc3DArray(cudaArray_t *, const struct cudaChannelFormatDesc *, struct cudaExtent,
    unsigned SEEP_OR(0));
cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *, const struct cudaChannelFormatDesc *,
    struct cudaExtent, unsigned, unsigned SEEP_OR(0));
cudaError_t cudaMallocAsync(void **, size_t, cudaStream_t) SEEP_PTSZ(cudaMallocAsync);
cudaError_t cudaMallocFromPoolAsync(void **, size_t, cudaMemPool_t, cudaStream_t)
    SEEP_PTSZ(cudaMallocFromPoolAsync);
SEEP_ANYWHERE cudaError_t cudaFree(void *);
cudaError_t cudaFreeHost(void *);
cudaError_t cudaFreeArray(cudaArray_t);
cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t);
cudaError_t cudaFreeAsync(void *, cudaStream_t) SEEP_PTSZ(cudaFreeAsync);
cudaError_t cudaHostRegister(void *, size_t, unsigned);
cudaError_t cudaHostUnregister(void *);

/* Asking about memory. */
cudaError_t cudaHostGetDevicePointer(void **, void *, unsigned);
cudaError_t cudaHostGetFlags(unsigned *, void *);
cudaError_t cudaGetSymbolAddress(void **, const void *);
cudaError_t cudaGetSymbolSize(size_t *, const void *);
cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t *, cudaMipmappedArray_const_t, unsigned);
cudaError_t cudaArrayGetInfo(struct cudaChannelFormatDesc *, struct cudaExtent *, unsigned *, cudaArray_t);
cudaError_t cudaMemGetInfo(size_t *, size_t *);
cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *, const void *);
cudaError_t cudaMemAdvise(const void *, size_t, enum cudaMemoryAdvise, struct cudaMemLocation);
cudaError_t cudaMemPrefetchAsync(const void *, size_t, struct cudaMemLocation, unsigned, cudaStream_t SEEP_OR(0))
    SEEP_PTSZ(cudaMemPrefetchAsync);

/* Fills. */
cudaError_t cudaMemset(void *, int, size_t) SEEP_PTDS(cudaMemset);
cudaError_t cudaMemset2D(void *, size_t, int, size_t, size_t) SEEP_PTDS(cudaMemset2D);
cudaError_t cudaMemset3D(struct cudaPitchedPtr, int, struct cudaExtent) SEEP_PTDS(cudaMemset3D);
SEEP_ANYWHERE cudaError_t cudaMemsetAsync(void *, int, size_t, cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaMemsetAsync);
cudaError_t cudaMemset2DAsync(void *, size_t, int, size_t, size_t, cudaStream_t SEEP_OR(0))
    SEEP_PTSZ(cudaMemset2DAsync);
cudaError_t cudaMemset3DAsync(struct cudaPitchedPtr, int, struct cudaExtent, cudaStream_t SEEP_OR(0))
    SEEP_PTSZ(cudaMemset3DAsync);

/* Copies. */
cudaError_t cudaMemcpy(void *, const void *, size_t, enum cudaMemcpyKind) SEEP_PTDS(cudaMemcpy);
SEEP_ANYWHERE cudaError_t cudaMemcpyAsync(void *, const void *, size_t, enum cudaMemcpyKind,
    cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaMemcpyAsync);
cudaError_t cudaMemcpyPeer(void *, int, const void *, int, size_t);
cudaError_t cudaMemcpyPeerAsync(void *, int, const void *, int, size_t, cudaStream_t SEEP_OR(0));
cudaError_t cudaMemcpy2D(void *, size_t, const void *, size_t, size_t, size_t, enum cudaMemcpyKind)
    SEEP_PTDS(cudaMemcpy2D);
cudaError_t cudaMemcpy2DAsync(void *, size_t, const void *, size_t, size_t, size_t, enum cudaMemcpyKind,
    cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaMemcpy2DAsync);
cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms *) SEEP_PTDS(cudaMemcpy3D);
cudaError_t cudaMemcpy3DAsync(const struct cudaMemcpy3DParms *, cudaStream_t SEEP_OR(0))
    SEEP_PTSZ(cudaMemcpy3DAsync);
cudaError_t cudaMemcpyToSymbol(const void *, const void *, size_t, size_t SEEP_OR(0),
    enum cudaMemcpyKind SEEP_OR(cudaMemcpyHostToDevice)) SEEP_PTDS(cudaMemcpyToSymbol);
cudaError_t cudaMemcpyFromSymbol(void *, const void *, size_t, size_t SEEP_OR(0),
    enum cudaMemcpyKind SEEP_OR(cudaMemcpyDeviceToHost)) SEEP_PTDS(cudaMemcpyFromSymbol);
cudaError_t cudaMemcpyToSymbolAsync(const void *, const void *, size_t, size_t, enum cudaMemcpyKind,
    cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaMemcpyToSymbolAsync);
cudaError_t cudaMemcpyFromSymbolAsync(void *, const void *, size_t, size_t, enum cudaMemcpyKind,
    cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaMemcpyFromSymbolAsync);
cudaError_t cudaMemcpyToArray(cudaArray_t, size_t, size_t, const void *, size_t, enum cudaMemcpyKind)
    SEEP_PTDS(cudaMemcpyToArray);
cudaError_t cudaMemcpyFromArray(void *, cudaArray_const_t, size_t, size_t, size_t, enum cudaMemcpyKind)
    SEEP_PTDS(cudaMemcpyFromArray);
cudaError_t cudaMemcpyArrayToArray(cudaArray_t, size_t, size_t, cudaArray_const_t, size_t, size_t, size_t,
    enum cudaMemcpyKind SEEP_OR(cudaMemcpyDeviceToDevice)) SEEP_PTDS(cudaMemcpyArrayToArray);
cudaError_t cudaMemcpyToArrayAsync(cudaArray_t, size_t, size_t, const void *, size_t, enum cudaMemcpyKind,
    cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaMemcpyToArrayAsync);
cudaError_t cudaMemcpyFromArrayAsync(void *, cudaArray_const_t, size_t, size_t, size_t, enum cudaMemcpyKind,
    cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaMemcpyFromArrayAsync);
cudaError_t cudaMemcpy2DToArray(cudaArray_t, size_t, size_t, const void *, size_t, size_t, size_t,
    enum cudaMemcpyKind) SEEP_PTDS(cudaMemcpy2DToArray);
cudaError_t cudaMemcpy2DFromArray(void *, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t,
    enum cudaMemcpyKind) SEEP_PTDS(cudaMemcpy2DFromArray);
cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t, size_t, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t,
    enum cudaMemcpyKind SEEP_OR(cudaMemcpyDeviceToDevice)) SEEP_PTDS(cudaMemcpy2DArrayToArray);
cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t, size_t, size_t, const void *, size_t, size_t, size_t,
    enum cudaMemcpyKind, cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaMemcpy2DToArrayAsync);
cudaError_t cudaMemcpy2DFromArrayAsync(void *, size_t, cudaArray_const_t, size_t, size_t, size_t, size_t,
    enum cudaMemcpyKind, cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaMemcpy2DFromArrayAsync);

/* Pools, and memory shared between processes. */
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *, int);
cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *, int);
cudaError_t cudaDeviceSetMemPool(int, cudaMemPool_t);
cudaError_t cudaMemPoolCreate(cudaMemPool_t *, const struct cudaMemPoolProps *);
cudaError_t cudaMemPoolDestroy(cudaMemPool_t);
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t, size_t);
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, enum cudaMemPoolAttr, void *);
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t, enum cudaMemPoolAttr, void *);
cudaError_t cudaMemPoolSetAccess(cudaMemPool_t, const struct cudaMemAccessDesc *, size_t);
cudaError_t cudaMemPoolGetAccess(enum cudaMemAccessFlags *, cudaMemPool_t, struct cudaMemLocation *);
cudaError_t cudaMemPoolExportToShareableHandle(void *, cudaMemPool_t, enum cudaMemAllocationHandleType, unsigned);
cudaError_t cudaMemPoolImportFromShareableHandle(cudaMemPool_t *, void *, enum cudaMemAllocationHandleType,
    unsigned);
cudaError_t cudaMemPoolExportPointer(struct cudaMemPoolPtrExportData *, void *);
cudaError_t cudaMemPoolImportPointer(void **, cudaMemPool_t, struct cudaMemPoolPtrExportData *);
cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *, void *);
cudaError_t cudaIpcOpenMemHandle(void **, cudaIpcMemHandle_t, unsigned);
cudaError_t cudaIpcCloseMemHandle(void *);
cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *, cudaEvent_t);
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *, cudaIpcEventHandle_t);

/* Streams and events. */
cudaError_t cudaStreamCreate(cudaStream_t *);
SEEP_ANYWHERE cudaError_t cudaStreamCreateWithFlags(cudaStream_t *, unsigned);
cudaError_t cudaStreamCreateWithPriority(cudaStream_t *, unsigned, int);
SEEP_ANYWHERE cudaError_t cudaStreamDestroy(cudaStream_t);
cudaError_t cudaStreamSynchronize(cudaStream_t) SEEP_PTSZ(cudaStreamSynchronize);
cudaError_t cudaStreamQuery(cudaStream_t) SEEP_PTSZ(cudaStreamQuery);
SEEP_ANYWHERE cudaError_t cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned SEEP_OR(0))
    SEEP_PTSZ(cudaStreamWaitEvent);
cudaError_t cudaStreamGetFlags(cudaStream_t, unsigned *) SEEP_PTSZ(cudaStreamGetFlags);
cudaError_t cudaStreamGetPriority(cudaStream_t, int *) SEEP_PTSZ(cudaStreamGetPriority);
cudaError_t cudaStreamGetId(cudaStream_t, unsigned long long *) SEEP_PTSZ(cudaStreamGetId);
cudaError_t cudaStreamSetAttribute(cudaStream_t, cudaStreamAttrID, const cudaStreamAttrValue *)
    SEEP_PTSZ(cudaStreamSetAttribute);
cudaError_t cudaStreamGetAttribute(cudaStream_t, cudaStreamAttrID, cudaStreamAttrValue *)
    SEEP_PTSZ(cudaStreamGetAttribute);
cudaError_t cudaStreamAddCallback(cudaStream_t, cudaStreamCallback_t, void *, unsigned)
    SEEP_PTSZ(cudaStreamAddCallback);
cudaError_t cudaStreamAttachMemAsync(cudaStream_t, void *, size_t SEEP_OR(0), unsigned SEEP_OR(cudaMemAttachSingle))
    SEEP_PTSZ(cudaStreamAttachMemAsync);
cudaError_t cudaEventCreate(cudaEvent_t *);
SEEP_ANYWHERE cudaError_t cudaEventCreateWithFlags(cudaEvent_t *, unsigned);
SEEP_ANYWHERE cudaError_t cudaEventDestroy(cudaEvent_t);
SEEP_ANYWHERE cudaError_t cudaEventRecord(cudaEvent_t, cudaStream_t SEEP_OR(0)) SEEP_PTSZ(cudaEventRecord);
cudaError_t cudaEventRecordWithFlags(cudaEvent_t, cudaStream_t SEEP_OR(0), unsigned SEEP_OR(0))
    SEEP_PTSZ(cudaEventRecordWithFlags);
cudaError_t cudaEventSynchronize(cudaEvent_t);
cudaError_t cudaEventQuery(cudaEvent_t);
cudaError_t cudaEventElapsedTime(float *, cudaEvent_t, cudaEvent_t);

/* Kernels. */
cudaError_t cudaLaunchKernel(const void *, dim3, dim3, void **, size_t, cudaStream_t) SEEP_PTSZ(cudaLaunchKernel);
cudaError_t cudaLaunchCooperativeKernel(const void *, dim3, dim3, void **, size_t, cudaStream_t)
    SEEP_PTSZ(cudaLaunchCooperativeKernel);
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *, const void *, void **) SEEP_PTSZ(cudaLaunchKernelExC);
cudaError_t cudaLaunchHostFunc(cudaStream_t, cudaHostFn_t, void *) SEEP_PTSZ(cudaLaunchHostFunc);
cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes *, const void *);
cudaError_t cudaFuncSetAttribute(const void *, enum cudaFuncAttribute, int);
cudaError_t cudaFuncSetCacheConfig(const void *, enum cudaFuncCache);
cudaError_t cudaFuncSetSharedMemConfig(const void *, enum cudaSharedMemConfig);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *, const void *, int, size_t);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, const void *, int, size_t, unsigned);

/* Graphs. A call that adds a node starts with the new node, its graph and the nodes that it follows. */
cudaError_t cudaStreamBeginCapture(cudaStream_t, enum cudaStreamCaptureMode) SEEP_PTSZ(cudaStreamBeginCapture);
cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t, cudaGraph_t, const cudaGraphNode_t *,
    const cudaGraphEdgeData *, size_t, enum cudaStreamCaptureMode) SEEP_PTSZ(cudaStreamBeginCaptureToGraph);
cudaError_t cudaStreamEndCapture(cudaStream_t, cudaGraph_t *) SEEP_PTSZ(cudaStreamEndCapture);
cudaError_t cudaStreamIsCapturing(cudaStream_t, enum cudaStreamCaptureStatus *) SEEP_PTSZ(cudaStreamIsCapturing);
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t, enum cudaStreamCaptureStatus *, unsigned long long * SEEP_OR(0),
    cudaGraph_t * SEEP_OR(0), const cudaGraphNode_t ** SEEP_OR(0), const cudaGraphEdgeData ** SEEP_OR(0),
    size_t * SEEP_OR(0)) SEEP_PTSZ(cudaStreamGetCaptureInfo);
cudaError_t cudaThreadExchangeStreamCaptureMode(enum cudaStreamCaptureMode *);
cudaError_t cudaGraphCreate(cudaGraph_t *, unsigned);
cudaError_t cudaGraphClone(cudaGraph_t *, cudaGraph_t);
cudaError_t cudaGraphDestroy(cudaGraph_t);
cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t,
    const struct cudaKernelNodeParams *);
cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t,
    const struct cudaMemcpy3DParms *);
cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, void *,
    const void *, size_t, enum cudaMemcpyKind);
cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t,
    const struct cudaMemsetParams *);
cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t,
    const struct cudaHostNodeParams *);
cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t,
    cudaGraph_t);
cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t);
cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t,
    cudaEvent_t);
cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, cudaEvent_t);
cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t,
    struct cudaMemAllocNodeParams *);
cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *, size_t, void *);
cudaError_t cudaGraphAddDependencies(cudaGraph_t, const cudaGraphNode_t *, const cudaGraphNode_t *,
    const cudaGraphEdgeData *, size_t);
cudaError_t cudaGraphGetNodes(cudaGraph_t, cudaGraphNode_t *, size_t *);
cudaError_t cudaGraphGetRootNodes(cudaGraph_t, cudaGraphNode_t *, size_t *);
cudaError_t cudaGraphNodeGetType(cudaGraphNode_t, enum cudaGraphNodeType *);
cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t, struct cudaKernelNodeParams *);
cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t, const struct cudaKernelNodeParams *);
cudaError_t cudaGraphDebugDotPrint(cudaGraph_t, const char *, unsigned);
cudaError_t cudaGraphInstantiate(cudaGraphExec_t *, cudaGraph_t, unsigned long long SEEP_OR(0));
cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *, cudaGraph_t, unsigned long long SEEP_OR(0));
cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t, cudaGraphNode_t, const struct cudaKernelNodeParams *);
cudaError_t cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t, cudaGraphExecUpdateResultInfo *);
cudaError_t cudaGraphUpload(cudaGraphExec_t, cudaStream_t) SEEP_PTSZ(cudaGraphUpload);
cudaError_t cudaGraphLaunch(cudaGraphExec_t, cudaStream_t) SEEP_PTSZ(cudaGraphLaunch);
cudaError_t cudaGraphExecDestroy(cudaGraphExec_t);
cudaError_t cudaDeviceGraphMemTrim(int);
cudaError_t cudaDeviceGetGraphMemAttribute(int, enum cudaGraphMemAttributeType, void *);

/* Textures, surfaces and graphics. */
cudaError_t cudaGetChannelDesc(struct cudaChannelFormatDesc *, cudaArray_const_t);
cudaError_t cudaCreateTextureObject(cudaTextureObject_t *, const struct cudaResourceDesc *,
    const struct cudaTextureDesc *, const struct cudaResourceViewDesc *);
cudaError_t cudaDestroyTextureObject(cudaTextureObject_t);
cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *, const struct cudaResourceDesc *);
cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t);
cudaError_t cudaGraphicsMapResources(int, cudaGraphicsResource_t *, cudaStream_t SEEP_OR(0));
cudaError_t cudaGraphicsUnmapResources(int, cudaGraphicsResource_t *, cudaStream_t SEEP_OR(0));
cudaError_t cudaGraphicsResourceGetMappedPointer(void **, size_t *, cudaGraphicsResource_t);
cudaError_t cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t, unsigned);
cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t *, cudaGraphicsResource_t, unsigned, unsigned);
cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t);
SEEP_END_C
