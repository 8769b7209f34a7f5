# libseep-scrub, and the program that `make gpu-bundle` tries it with. The library is built on seep's own declarations of
# CUDA, so that it needs no toolkit; a test shows that the toolkit's headers give the same machine code.
add_library(seep-scrub STATIC runtime/scrub.c runtime/scrub_driver.c)
target_include_directories(seep-scrub SYSTEM PRIVATE models/include/cuda)
target_compile_options(seep-scrub PRIVATE -fno-sanitize=all)
add_dependencies(seep seep-scrub)

if(NOT SEEP_NVCC)
  add_executable(scrub-hardware EXCLUDE_FROM_ALL ${without_nvcc})
  return()
endif()

set(vault_fixed ${PROJECT_BINARY_DIR}/vault-fixed)
file(GLOB vault_sources CONFIGURE_DEPENDS examples/vault/*)
file(GLOB scrub_headers CONFIGURE_DEPENDS runtime/*h)
file(MAKE_DIRECTORY ${vault_fixed})
add_custom_command(
  OUTPUT ${vault_fixed}/scrub-hardware
  COMMAND ${CMAKE_COMMAND} -E copy ${vault_sources} .
  COMMAND seep fix
  COMMAND ${nvcc_command} -I. -I${PROJECT_SOURCE_DIR}/runtime ${PROJECT_SOURCE_DIR}/tests/scrub/hardware.cu chacha20.cu
          -o scrub-hardware
  COMMAND ${CMAKE_COMMAND} -E copy scrub-hardware ..
  WORKING_DIRECTORY ${vault_fixed}
  DEPENDS seep ${vault_sources} ${scrub_headers} tests/scrub/hardware.cu
  VERBATIM)
add_custom_target(scrub-hardware DEPENDS ${vault_fixed}/scrub-hardware)
