# The CUDA runtime API. docs/models.md explains the rows.
# On x86-64 a dim3 is two arguments (x and y, then z); cudaExtent and cudaPitchedPtr are passed through a pointer.
version: 1
gpu: true
functions:
  # Memory.
  - {name: cudaMalloc, effect: allocate, family: device, out: 0, bytes: 1}
  - {name: cudaMallocManaged, effect: allocate, family: managed, out: 0, bytes: 1}
  - {name: [cudaMallocHost, cudaHostAlloc], effect: allocate, family: pinned, out: 0, bytes: 1}
  - {name: cudaMallocPitch, effect: allocate, family: device, out: 0, pitch_out: 1, bytes: 2, rows: 3}
  - {name: cudaMalloc3D, effect: allocate, family: device, out: 0, pitch_out: 0+8, bytes: 1+0, rows: 1+8, layers: 1+16}
  - {name: cudaMallocArray, effect: allocate, family: array, out: 0, bytes: 2, rows: 3}
  - {name: cudaMalloc3DArray, effect: allocate, family: array, out: 0, bytes: 2+0, rows: 2+8, layers: 2+16}
  - {name: cudaMallocMipmappedArray, effect: allocate, family: mipmap, out: 0, bytes: 2+0, rows: 2+8, layers: 2+16}
  - {name: cudaMallocAsync, effect: allocate, family: ordered, out: 0, bytes: 1, stream: 2}
  - {name: cudaMallocFromPoolAsync, effect: allocate, family: ordered, out: 0, bytes: 1, stream: 3}
  - {name: cudaFree, effect: release, buffer: 0, families: [device, managed, ordered]}
  - {name: cudaFreeAsync, effect: release, buffer: 0, families: [ordered, device, managed], stream: 1}
  - {name: cudaFreeHost, effect: release, buffer: 0, families: [pinned]}
  - {name: cudaFreeArray, effect: release, buffer: 0, families: [array]}
  - {name: cudaFreeMipmappedArray, effect: release, buffer: 0, families: [mipmap]}
  - {name: cudaSetDevice, effect: select, value: 0}
  - {name: [cudaDeviceReset, cudaThreadExit], effect: reset}
  - {name: [cudaGetSymbolAddress, cudaHostGetDevicePointer, cudaGetMipmappedArrayLevel], effect: view, out: 0, buffer: 1}

  # Fills.
  - {name: cudaMemset, effect: fill, buffer: 0, value: 1, bytes: 2}
  - {name: cudaMemsetAsync, effect: fill, buffer: 0, value: 1, bytes: 2, stream: 3}
  - {name: cudaMemset2D, effect: fill, buffer: 0, pitch: 1, value: 2, bytes: 3, rows: 4}
  - {name: cudaMemset2DAsync, effect: fill, buffer: 0, pitch: 1, value: 2, bytes: 3, rows: 4, stream: 5}
  - {name: cudaMemset3D, effect: fill, buffer: 0+0, pitch: 0+8, value: 1, bytes: 2+0, rows: 2+8, layers: 2+16}
  - {name: cudaMemset3DAsync, effect: fill, buffer: 0+0, pitch: 0+8, value: 1, bytes: 2+0, rows: 2+8, layers: 2+16, stream: 3}

  # Copies. Where a 3D copy has an array on either side, its widths count elements.
  - {name: cudaMemcpy, effect: copy, buffer: 0, source: 1, bytes: 2, waits: true}
  - {name: cudaMemcpyAsync, effect: copy, buffer: 0, source: 1, bytes: 2, stream: 4}
  - {name: cudaMemcpyPeer, effect: copy, buffer: 0, source: 2, bytes: 4, waits: true}
  - {name: cudaMemcpyPeerAsync, effect: copy, buffer: 0, source: 2, bytes: 4, stream: 5}
  - {name: cudaMemcpyToSymbol, effect: copy, buffer: 0, source: 1, bytes: 2, offset: 3, waits: true}
  - {name: cudaMemcpyToSymbolAsync, effect: copy, buffer: 0, source: 1, bytes: 2, offset: 3, stream: 5}
  - {name: cudaMemcpyFromSymbol, effect: copy, buffer: 0, source: 1, bytes: 2, source_offset: 3, waits: true}
  - {name: cudaMemcpyFromSymbolAsync, effect: copy, buffer: 0, source: 1, bytes: 2, source_offset: 3, stream: 5}
  - {name: cudaMemcpy2D, effect: copy, buffer: 0, pitch: 1, source: 2, source_pitch: 3, bytes: 4, rows: 5, waits: true}
  - {name: cudaMemcpy2DAsync, effect: copy, buffer: 0, pitch: 1, source: 2, source_pitch: 3, bytes: 4, rows: 5, stream: 7}
  - {name: cudaMemcpy2DToArray, effect: copy, array: 0, offset: 1, row: 2, source: 3, source_pitch: 4, bytes: 5, rows: 6, waits: true}
  - {name: cudaMemcpy2DToArrayAsync, effect: copy, array: 0, offset: 1, row: 2, source: 3, source_pitch: 4, bytes: 5, rows: 6, stream: 8}
  - {name: cudaMemcpy2DFromArray, effect: copy, buffer: 0, pitch: 1, source_array: 2, source_offset: 3, source_row: 4, bytes: 5, rows: 6, waits: true}
  - {name: cudaMemcpy2DFromArrayAsync, effect: copy, buffer: 0, pitch: 1, source_array: 2, source_offset: 3, source_row: 4, bytes: 5, rows: 6, stream: 8}
  - {name: cudaMemcpy2DArrayToArray, effect: copy, array: 0, offset: 1, row: 2, source_array: 3, source_offset: 4, source_row: 5, bytes: 6, rows: 7, waits: true}
  - {name: cudaMemcpyToArray, effect: copy, array: 0, offset: 1, row: 2, source: 3, bytes: 4, waits: true}
  - {name: cudaMemcpyToArrayAsync, effect: copy, array: 0, offset: 1, row: 2, source: 3, bytes: 4, stream: 6}
  - {name: cudaMemcpyFromArray, effect: copy, buffer: 0, source_array: 1, source_offset: 2, source_row: 3, bytes: 4, waits: true}
  - {name: cudaMemcpyFromArrayAsync, effect: copy, buffer: 0, source_array: 1, source_offset: 2, source_row: 3, bytes: 4, stream: 6}
  - {name: cudaMemcpyArrayToArray, effect: copy, array: 0, offset: 1, row: 2, source_array: 3, source_offset: 4, source_row: 5, bytes: 6, waits: true}
  - {name: cudaMemcpy3D, effect: copy, source_array: 0+0, source_offset: 0+8, source_row: 0+16, source_layer: 0+24, source: 0+32, source_pitch: 0+40, array: 0+64, offset: 0+72, row: 0+80, layer: 0+88, buffer: 0+96, pitch: 0+104, bytes: 0+128, rows: 0+136, layers: 0+144, waits: true}
  - {name: cudaMemcpy3DAsync, effect: copy, source_array: 0+0, source_offset: 0+8, source_row: 0+16, source_layer: 0+24, source: 0+32, source_pitch: 0+40, array: 0+64, offset: 0+72, row: 0+80, layer: 0+88, buffer: 0+96, pitch: 0+104, bytes: 0+128, rows: 0+136, layers: 0+144, stream: 1}
  - {name: cudaMemcpy3DPeer, effect: copy, source_array: 0+0, source_offset: 0+8, source_row: 0+16, source_layer: 0+24, source: 0+32, source_pitch: 0+40, array: 0+72, offset: 0+80, row: 0+88, layer: 0+96, buffer: 0+104, pitch: 0+112, bytes: 0+144, rows: 0+152, layers: 0+160, waits: true}
  - {name: cudaMemcpy3DPeerAsync, effect: copy, source_array: 0+0, source_offset: 0+8, source_row: 0+16, source_layer: 0+24, source: 0+32, source_pitch: 0+40, array: 0+72, offset: 0+80, row: 0+88, layer: 0+96, buffer: 0+104, pitch: 0+112, bytes: 0+144, rows: 0+152, layers: 0+160, stream: 1}

  # Streams and events. A query is how a program polls, so it counts as a wait.
  - {name: cudaStreamCreate, effect: stream_create, out: 0}
  - {name: [cudaStreamCreateWithFlags, cudaStreamCreateWithPriority], effect: stream_create, out: 0, value: 1}
  - {name: [cudaEventCreate, cudaEventCreateWithFlags, cudaGraphCreate, cudaMemPoolCreate], effect: handle_create, out: 0}
  - {name: [cudaDeviceSynchronize, cudaThreadSynchronize], effect: synchronize}
  - {name: [cudaStreamSynchronize, cudaStreamQuery], effect: synchronize, stream: 0}
  - {name: [cudaEventSynchronize, cudaEventQuery], effect: synchronize, event: 0}
  - {name: [cudaEventRecord, cudaEventRecordWithFlags], effect: event_record, event: 0, stream: 1}
  - {name: cudaStreamWaitEvent, effect: event_wait, stream: 0, event: 1}
  - {name: [cudaGetLastError, cudaPeekAtLastError], effect: last_error}
  - {name: cudaLaunchHostFunc, effect: invoke, stream: 0, function: 1, buffer: 2}

  # Graphs and launches.
  - {name: [cudaStreamBeginCapture, cudaStreamBeginCaptureToGraph], effect: capture_begin, stream: 0}
  - {name: cudaStreamEndCapture, effect: capture_end, stream: 0, out: 1}
  - {name: [cudaGraphInstantiate, cudaGraphInstantiateWithFlags, cudaGraphInstantiateWithParams, cudaGraphClone], effect: handle_create, out: 0, source: 1}
  - {name: cudaGraphAddMemcpyNode1D, effect: copy, graph: 1, buffer: 4, source: 5, bytes: 6}
  - {name: cudaGraphAddMemcpyNodeToSymbol, effect: copy, graph: 1, buffer: 4, source: 5, bytes: 6, offset: 7}
  - {name: cudaGraphAddMemcpyNode, effect: copy, graph: 1, source_array: 4+0, source_offset: 4+8, source_row: 4+16, source_layer: 4+24, source: 4+32, source_pitch: 4+40, array: 4+64, offset: 4+72, row: 4+80, layer: 4+88, buffer: 4+96, pitch: 4+104, bytes: 4+128, rows: 4+136, layers: 4+144}
  - {name: cudaGraphAddMemsetNode, effect: fill, graph: 1, buffer: 4+0, pitch: 4+8, value: 4+16:4, element_size: 4+20:4, bytes: 4+24, rows: 4+32}
  - {name: cudaGraphAddKernelNode, effect: launch, graph: 1, function: 4+0, grid: 4+8:4, grid_y: 4+12:4, grid_z: 4+16:4, block: 4+20:4, block_y: 4+24:4, block_z: 4+28:4, bytes: 4+32:4, source: 4+40}
  - {name: cudaGraphAddDependencies, effect: event_wait, graph: 0}
  - {name: cudaGraphLaunch, effect: graph_launch, source: 0, stream: 1}
  - {name: [cudaGetFuncBySymbol, cudaGetKernel], effect: handle_create, out: 0, source: 1}
  - {name: cudaLibraryGetKernel, effect: handle_create, out: 0, source: 2}
  - {name: [__cudaPushCallConfiguration, cudaConfigureCall], effect: launch_push, grid: 0, grid_z: 1, block: 2, block_z: 3, bytes: 4, stream: 5}
  - {name: __cudaPopCallConfiguration, effect: launch_pop, grid: 0, block: 1, bytes: 2, stream: 3}
  - {name: [cudaLaunchKernel, cudaLaunchCooperativeKernel, __cudaLaunchKernel], effect: launch, function: 0, grid: 1, grid_z: 2, block: 3, block_z: 4, source: 5, bytes: 6, stream: 7}
  - {name: cudaLaunchKernelExC, effect: launch, function: 1, source: 2, grid: 0+0:4, grid_y: 0+4:4, grid_z: 0+8:4, block: 0+12:4, block_y: 0+16:4, block_z: 0+20:4, bytes: 0+24, stream: 0+32}

  # Calls that take a buffer or a handle and change none of its bytes.
  - {name: [cudaStreamDestroy, cudaEventDestroy, cudaGraphDestroy, cudaGraphExecDestroy, cudaGraphUpload, cudaMemPoolDestroy], effect: none}
  - {name: [cudaHostRegister, cudaHostUnregister, cudaStreamAttachMemAsync, cudaMemPrefetchAsync, cudaMemAdvise], effect: none}
  - {name: [cudaMemPoolTrimTo, cudaMemPoolSetAttribute, cudaMemPoolSetAccess, cudaDeviceSetMemPool, cudaStreamSetAttribute], effect: none}
  - {name: [cudaFuncSetAttribute, cudaFuncSetCacheConfig, cudaFuncSetSharedMemConfig, cudaSetupArgument], effect: none}
  - {name: [cudaGetErrorString, cudaGetErrorName, __cudaRegister*, __cudaUnregister*], effect: none, gpu: false}
  - {name: cudaCreateChannelDesc, effect: query, out: 0, gpu: false}
  - {name: [cudaPointerGetAttributes, cudaGetSymbolSize, cudaHostGetFlags, cudaGetChannelDesc, cudaMemRangeGetAttribute, cudaEventElapsedTime, cudaFuncGetAttributes], effect: query, out: 0}
  - {name: cudaArrayGetInfo, effect: query, out: 1}

  # Calls that may write or keep a buffer in ways that are not modelled.
  - {name: [cudaGraph*, cudaIpc*, cudaBind*, cudaCreateTextureObject, cudaCreateSurfaceObject, cudaUserObject*], effect: opaque, c_only: true}
  - {name: [cudaMemcpy*, cudaMemDiscard*, cudaMemPoolExport*, cudaMemPoolImport*, cudaExternalMemory*, cudaLaunch*, cudaStreamAddCallback], effect: opaque, c_only: true}

  - {name: cuda*, effect: query, c_only: true}
