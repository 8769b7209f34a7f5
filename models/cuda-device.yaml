# The device side: LLVM's NVPTX intrinsics, libdevice and the device's C library.
version: 1
functions:
  - {name: llvm.nvvm.read.ptx.sreg.tid.x, effect: thread_index, value: =0}
  - {name: llvm.nvvm.read.ptx.sreg.tid.y, effect: thread_index, value: =1}
  - {name: llvm.nvvm.read.ptx.sreg.tid.z, effect: thread_index, value: =2}
  - {name: llvm.nvvm.read.ptx.sreg.ctaid.x, effect: thread_index, value: =3}
  - {name: llvm.nvvm.read.ptx.sreg.ctaid.y, effect: thread_index, value: =4}
  - {name: llvm.nvvm.read.ptx.sreg.ctaid.z, effect: thread_index, value: =5}
  - {name: llvm.nvvm.read.ptx.sreg.ntid.x, effect: thread_index, value: =6}
  - {name: llvm.nvvm.read.ptx.sreg.ntid.y, effect: thread_index, value: =7}
  - {name: llvm.nvvm.read.ptx.sreg.ntid.z, effect: thread_index, value: =8}
  - {name: llvm.nvvm.read.ptx.sreg.nctaid.x, effect: thread_index, value: =9}
  - {name: llvm.nvvm.read.ptx.sreg.nctaid.y, effect: thread_index, value: =10}
  - {name: llvm.nvvm.read.ptx.sreg.nctaid.z, effect: thread_index, value: =11}
  - {name: llvm.nvvm.read.ptx.sreg.warpsize, effect: thread_index, value: =12}
  - {name: llvm.nvvm.read.ptx.sreg.laneid, effect: thread_index, value: =13}
  - {name: [llvm.nvvm.barrier*, llvm.nvvm.bar.*], effect: barrier}
  - {name: llvm.nvvm.bar.warp.sync, effect: barrier, value: =32}
  - {name: [llvm.nvvm.cp.async.ca.shared.global.4*], effect: copy, buffer: 0, source: 1, bytes: =4}
  - {name: [llvm.nvvm.cp.async.ca.shared.global.8*], effect: copy, buffer: 0, source: 1, bytes: =8}
  - {name: [llvm.nvvm.cp.async.ca.shared.global.16*, llvm.nvvm.cp.async.cg.shared.global.16*], effect: copy, buffer: 0, source: 1, bytes: =16}
  - {name: [__nv_cvta_generic_to_shared_impl, __nv_cvta_shared_to_generic_impl, __nv_cvta_generic_to_global_impl, __nvvm_get_smem_pointer], effect: view, buffer: 0}
  - {name: [llvm.nvvm.membar.*, llvm.nvvm.fence.*, llvm.nvvm.nanosleep, vprintf], effect: none}
  - {name: [llvm.nvvm.atomic.*, __iAtomic*, __uAtomic*, __illAtomic*, __ullAtomic*, __fAtomic*, __dAtomic*], effect: update, buffer: 0}
  - {name: [llvm.nvvm.cp.async*, llvm.nvvm.wmma.*, llvm.nvvm.stmatrix.*, llvm.nvvm.st.*, llvm.nvvm.mbarrier.*, llvm.nvvm.sust.*], effect: opaque}
  - {name: [__nv_sincos*, __nv_fast_sincosf, __nv_frexp*, __nv_modf*, __nv_remquo*], effect: opaque}
  - {name: [__nv_min, __nv_umin, __nv_llmin, __nv_ullmin], effect: minimum}
  - {name: [__nv_max, __nv_umax, __nv_llmax, __nv_ullmax], effect: maximum}
  - {name: [__assertfail, llvm.nvvm.exit, "asm:trap*"], effect: exit}
  # Shuffles, votes, cached loads and mathematics.
  - {name: [llvm.nvvm.*, __nv_*, __nvvm_*], effect: compute}

  # Inline assembly is named by its text. Without a row it may write through each pointer that it gets.
  - {name: ["asm:ld.*", "asm:ldu.*", "asm:cvta.*", "asm:mov.*"], effect: compute}
  - {name: "asm:mov.u32 $0, %dynamic_smem_size*", effect: opaque}
  - {name: ["asm:bar.sync*", "asm:bar.warp.sync*", "asm:barrier.sync*"], effect: barrier}
  - {name: ["asm:", "asm:prefetch*", "asm:membar.*", "asm:fence.*"], effect: none}
