# The kernels of `seep probe`, built into the binary: SPIR-V for Vulkan, and PTX, which a CUDA driver compiles itself.
foreach(memory buffer shared local register)
  string(TOUPPER ${memory} macro)
  embed_shader(probe_${memory}_shader src/probe/vulkan/kernel.comp -D${macro})
endforeach()

# No toolkit takes part, even if there is one, so the PTX is the same on every machine. Any GPU since 2014 runs it.
find_program(SEEP_CLANG clang-22 REQUIRED)
add_custom_command(
  OUTPUT probe.ptx embedded_probe_ptx.c
  COMMAND ${SEEP_CLANG} -x cuda --cuda-device-only --cuda-gpu-arch=sm_50 --cuda-path=${PROJECT_BINARY_DIR}/no-toolkit
          -nocudainc -nocudalib -ffreestanding -O2 -fno-verbose-asm -I${PROJECT_SOURCE_DIR}/src -S -o probe.ptx
          ${PROJECT_SOURCE_DIR}/src/probe/cuda/kernels.cu
  COMMAND ${CMAKE_COMMAND} -DNAME=embedded_probe_ptx -DROOT=${PROJECT_BINARY_DIR} -DFILES=probe.ptx
          -DOUTPUT=embedded_probe_ptx.c -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS src/probe/cuda/kernels.cu src/probe/kernel.h cmake/embed.cmake
  VERBATIM)
target_sources(seep_core PRIVATE ${PROJECT_BINARY_DIR}/embedded_probe_ptx.c)
