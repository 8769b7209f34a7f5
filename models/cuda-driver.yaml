# The CUDA driver API. A CUdeviceptr is a 64-bit integer that holds an address.
version: 1
gpu: true
functions:
  # Memory.
  - {name: cuMemAlloc, effect: allocate, family: device, out: 0, bytes: 1}
  - {name: cuMemAllocManaged, effect: allocate, family: managed, out: 0, bytes: 1}
  - {name: [cuMemAllocHost, cuMemHostAlloc], effect: allocate, family: pinned, out: 0, bytes: 1}
  - {name: cuMemAllocPitch, effect: allocate, family: device, out: 0, pitch_out: 1, bytes: 2, rows: 3}
  - {name: cuMemAllocAsync, effect: allocate, family: ordered, out: 0, bytes: 1, stream: 2}
  - {name: cuMemAllocFromPoolAsync, effect: allocate, family: ordered, out: 0, bytes: 1, stream: 3}
  - {name: cuArrayCreate, effect: allocate, family: array, out: 0, bytes: 1+0, rows: 1+8}
  - {name: cuArray3DCreate, effect: allocate, family: array, out: 0, bytes: 1+0, rows: 1+8, layers: 1+16}
  - {name: cuMipmappedArrayCreate, effect: allocate, family: mipmap, out: 0, bytes: 1+0, rows: 1+8, layers: 1+16}
  - {name: cuMemFree, effect: release, buffer: 0, families: [device, managed, ordered]}
  - {name: cuMemFreeAsync, effect: release, buffer: 0, families: [ordered, device, managed], stream: 1}
  - {name: cuMemFreeHost, effect: release, buffer: 0, families: [pinned]}
  - {name: cuArrayDestroy, effect: release, buffer: 0, families: [array]}
  - {name: cuMipmappedArrayDestroy, effect: release, buffer: 0, families: [mipmap]}
  - {name: [cuCtxCreate, cuCtxCreate_v4], effect: select, out: 0}
  - {name: [cuCtxSetCurrent, cuCtxPushCurrent], effect: select, source: 0}
  - {name: [cuCtxDestroy, cuCtxDetach], effect: reset, source: 0}
  - {name: cuDevicePrimaryCtxReset, effect: reset}
  - {name: [cuMemHostGetDevicePointer, cuMipmappedArrayGetLevel], effect: view, out: 0, buffer: 1}

  # Virtual memory management.
  - {name: cuMemCreate, effect: allocate, family: vmm, out: 0, bytes: 1}
  - {name: cuMemRelease, effect: release, buffer: 0, families: [vmm]}
  - {name: cuMemAddressReserve, effect: allocate, family: address, out: 0, bytes: 1}
  - {name: cuMemAddressFree, effect: release, buffer: 0, families: [address]}
  - {name: cuMemMap, effect: map, buffer: 0, bytes: 1, source: 3}
  - {name: cuMemUnmap, effect: unmap, buffer: 0, bytes: 1}

  # Fills count elements.
  - {name: cuMemsetD8, effect: fill, buffer: 0, value: 1, bytes: 2, element_size: =1}
  - {name: cuMemsetD8Async, effect: fill, buffer: 0, value: 1, bytes: 2, element_size: =1, stream: 3}
  - {name: cuMemsetD16, effect: fill, buffer: 0, value: 1, bytes: 2, element_size: =2}
  - {name: cuMemsetD16Async, effect: fill, buffer: 0, value: 1, bytes: 2, element_size: =2, stream: 3}
  - {name: cuMemsetD32, effect: fill, buffer: 0, value: 1, bytes: 2, element_size: =4}
  - {name: cuMemsetD32Async, effect: fill, buffer: 0, value: 1, bytes: 2, element_size: =4, stream: 3}
  - {name: cuMemsetD2D8, effect: fill, buffer: 0, pitch: 1, value: 2, bytes: 3, rows: 4, element_size: =1}
  - {name: cuMemsetD2D8Async, effect: fill, buffer: 0, pitch: 1, value: 2, bytes: 3, rows: 4, element_size: =1, stream: 5}
  - {name: cuMemsetD2D16, effect: fill, buffer: 0, pitch: 1, value: 2, bytes: 3, rows: 4, element_size: =2}
  - {name: cuMemsetD2D16Async, effect: fill, buffer: 0, pitch: 1, value: 2, bytes: 3, rows: 4, element_size: =2, stream: 5}
  - {name: cuMemsetD2D32, effect: fill, buffer: 0, pitch: 1, value: 2, bytes: 3, rows: 4, element_size: =4}
  - {name: cuMemsetD2D32Async, effect: fill, buffer: 0, pitch: 1, value: 2, bytes: 3, rows: 4, element_size: =4, stream: 5}
  - {name: cuStreamWriteValue32, effect: fill, stream: 0, buffer: 1, value: 2, bytes: =4}
  - {name: cuStreamWriteValue64, effect: fill, stream: 0, buffer: 1, value: 2, bytes: =8}

  # Copies.
  - {name: [cuMemcpy, cuMemcpyHtoD, cuMemcpyDtoH, cuMemcpyDtoD], effect: copy, buffer: 0, source: 1, bytes: 2, waits: true}
  - {name: [cuMemcpyAsync, cuMemcpyHtoDAsync, cuMemcpyDtoHAsync, cuMemcpyDtoDAsync], effect: copy, buffer: 0, source: 1, bytes: 2, stream: 3}
  - {name: cuMemcpyPeer, effect: copy, buffer: 0, source: 2, bytes: 4, waits: true}
  - {name: cuMemcpyPeerAsync, effect: copy, buffer: 0, source: 2, bytes: 4, stream: 5}
  - {name: [cuMemcpyHtoA, cuMemcpyDtoA], effect: copy, array: 0, offset: 1, source: 2, bytes: 3, waits: true}
  - {name: cuMemcpyHtoAAsync, effect: copy, array: 0, offset: 1, source: 2, bytes: 3, stream: 4}
  - {name: [cuMemcpyAtoH, cuMemcpyAtoD], effect: copy, buffer: 0, source_array: 1, source_offset: 2, bytes: 3, waits: true}
  - {name: cuMemcpyAtoHAsync, effect: copy, buffer: 0, source_array: 1, source_offset: 2, bytes: 3, stream: 4}
  - {name: cuMemcpyAtoA, effect: copy, array: 0, offset: 1, source_array: 2, source_offset: 3, bytes: 4, waits: true}
  - {name: [cuMemcpy2D, cuMemcpy2DUnaligned], effect: copy, source_offset: 0+0, source_row: 0+8, source_memory_type: 0+16:4, source_host: 0+24, source: 0+32, source_array: 0+40, source_pitch: 0+48, offset: 0+56, row: 0+64, memory_type: 0+72:4, host: 0+80, buffer: 0+88, array: 0+96, pitch: 0+104, bytes: 0+112, rows: 0+120, waits: true}
  - {name: cuMemcpy2DAsync, effect: copy, source_offset: 0+0, source_row: 0+8, source_memory_type: 0+16:4, source_host: 0+24, source: 0+32, source_array: 0+40, source_pitch: 0+48, offset: 0+56, row: 0+64, memory_type: 0+72:4, host: 0+80, buffer: 0+88, array: 0+96, pitch: 0+104, bytes: 0+112, rows: 0+120, stream: 1}
  - {name: [cuMemcpy3D, cuMemcpy3DPeer], effect: copy, source_offset: 0+0, source_row: 0+8, source_layer: 0+16, source_memory_type: 0+32:4, source_host: 0+40, source: 0+48, source_array: 0+56, source_pitch: 0+72, offset: 0+88, row: 0+96, layer: 0+104, memory_type: 0+120:4, host: 0+128, buffer: 0+136, array: 0+144, pitch: 0+160, bytes: 0+176, rows: 0+184, layers: 0+192, waits: true}
  - {name: [cuMemcpy3DAsync, cuMemcpy3DPeerAsync], effect: copy, source_offset: 0+0, source_row: 0+8, source_layer: 0+16, source_memory_type: 0+32:4, source_host: 0+40, source: 0+48, source_array: 0+56, source_pitch: 0+72, offset: 0+88, row: 0+96, layer: 0+104, memory_type: 0+120:4, host: 0+128, buffer: 0+136, array: 0+144, pitch: 0+160, bytes: 0+176, rows: 0+184, layers: 0+192, stream: 1}

  # Streams and events.
  - {name: [cuStreamCreate, cuStreamCreateWithPriority], effect: stream_create, out: 0, value: 1}
  - {name: cuGreenCtxStreamCreate, effect: stream_create, out: 0, value: 2}
  - {name: [cuEventCreate, cuGraphCreate, cuMemPoolCreate, cuDevicePrimaryCtxRetain], effect: handle_create, out: 0}
  - {name: cuCtxSynchronize, effect: synchronize}
  - {name: [cuStreamSynchronize, cuStreamQuery], effect: synchronize, stream: 0}
  - {name: [cuEventSynchronize, cuEventQuery], effect: synchronize, event: 0}
  - {name: [cuEventRecord, cuEventRecordWithFlags], effect: event_record, event: 0, stream: 1}
  - {name: cuStreamWaitEvent, effect: event_wait, stream: 0, event: 1}
  - {name: cuLaunchHostFunc, effect: invoke, stream: 0, function: 1, buffer: 2}

  # Graphs and launches. A function that is looked up by name stands for that string.
  - {name: [cuStreamBeginCapture, cuStreamBeginCaptureToGraph], effect: capture_begin, stream: 0}
  - {name: cuStreamEndCapture, effect: capture_end, stream: 0, out: 1}
  - {name: [cuGraphInstantiate, cuGraphInstantiateWithFlags, cuGraphInstantiateWithParams, cuGraphClone, cuKernelGetFunction], effect: handle_create, out: 0, source: 1}
  - {name: cuGraphAddMemsetNode, effect: fill, graph: 1, buffer: 4+0, pitch: 4+8, value: 4+16:4, element_size: 4+20:4, bytes: 4+24, rows: 4+32}
  - {name: cuGraphLaunch, effect: graph_launch, source: 0, stream: 1}
  - {name: [cuModuleGetFunction, cuLibraryGetKernel], effect: handle_create, out: 0, source: 2}
  - {name: [cuLaunchKernel, cuLaunchCooperativeKernel], effect: launch, function: 0, grid: 1, grid_y: 2, grid_z: 3, block: 4, block_y: 5, block_z: 6, bytes: 7, stream: 8, source: 9}
  - {name: cuLaunchKernelEx, effect: launch, function: 1, source: 2, grid: 0+0:4, grid_y: 0+4:4, grid_z: 0+8:4, block: 0+12:4, block_y: 0+16:4, block_z: 0+20:4, bytes: 0+24:4, stream: 0+32}

  # Calls that take a buffer or a handle and change none of its bytes. A primary context may have other holders.
  - {name: [cuStreamDestroy, cuEventDestroy, cuGraphDestroy, cuGraphExecDestroy, cuGraphUpload, cuMemPoolDestroy, cuModuleUnload], effect: none}
  - {name: [cuMemHostRegister, cuMemHostUnregister, cuStreamAttachMemAsync, cuMemPrefetchAsync, cuMemAdvise, cuMemSetAccess], effect: none}
  - {name: [cuMemPoolTrimTo, cuMemPoolSetAttribute, cuMemPoolSetAccess, cuDevicePrimaryCtxRelease], effect: none}
  - {name: [cuPointerGetAttribute, cuMemHostGetFlags, cuMemRangeGetAttribute, cuArrayGetDescriptor, cuArray3DGetDescriptor, cuEventElapsedTime], effect: query, out: 0}

  # Calls that may write or keep a buffer in ways that are not modelled.
  - {name: [cuGraph*, cuIpc*, cuTex*, cuSurf*, cuTensorMap*, cuUserObject*, cuMulticast*, cuParam*, cuLaunch*, cuStreamAddCallback, cuStreamBatchMemOp], effect: opaque, c_only: true}
  - {name: [cuMemcpy*, cuMemDiscard*, cuMemExport*, cuMemRetain*, cuMemMapArrayAsync, cuMemPoolExport*, cuMemGetHandleForAddressRange], effect: opaque, c_only: true}

  - {name: [cuInit, cuArray*, cuCheckpoint*, cuCoredump*, cuCtx*, cuDestroy*, cuDev*, cuDriver*, cuEvent*, cuExternal*, cuFlush*, cuFunc*, cuGet*, cuGL*, cuGreenCtx*, cuImport*], effect: query, c_only: true}
  - {name: [cuKernel*, cuLibrary*, cuLink*, cuLogs*, cuMem*, cuMipmapped*, cuModule*, cuOccupancy*, cuPointer*, cuProfiler*, cuSignal*, cuStream*, cuThread*, cuWait*], effect: query, c_only: true}
