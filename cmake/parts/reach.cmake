# The engine's shader.
embed_shader(shader_sweep src/reach/sweep.comp)

# Its benchmark, which is built only on request: with GraphBLAS as a peer, and without it for the GPU bundle.
file(GLOB reach_bench_sources CONFIGURE_DEPENDS bench/reach/*.c)
add_executable(reach-bench EXCLUDE_FROM_ALL ${reach_bench_sources})
target_link_libraries(reach-bench PRIVATE seep_core)
find_library(SEEP_GRAPHBLAS graphblas)
if(SEEP_GRAPHBLAS)
  add_executable(reach-bench-graphblas EXCLUDE_FROM_ALL ${reach_bench_sources})
  target_compile_definitions(reach-bench-graphblas PRIVATE WITH_GRAPHBLAS)
  target_link_libraries(reach-bench-graphblas PRIVATE seep_core ${SEEP_GRAPHBLAS})
endif()
