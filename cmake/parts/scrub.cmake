# libseep-scrub, and the program that `make gpu-bundle` tries it with. Both need a CUDA toolkit.
# aes.cmake has looked for nvcc, and gives its command line or else a program that says that it is absent.
if(NOT SEEP_NVCC)
  add_executable(scrub-hardware EXCLUDE_FROM_ALL ${aes_work}/absent.c)
  add_custom_target(seep-scrub COMMAND ${CMAKE_COMMAND} -E echo "libseep-scrub is left out: there is no CUDA toolkit")
  return()
endif()

get_filename_component(toolkit_programs ${SEEP_NVCC} DIRECTORY)
find_path(SEEP_CUDA_HEADERS cuda_runtime_api.h HINTS ${toolkit_programs}/../include REQUIRED)
add_library(seep-scrub STATIC runtime/scrub.c runtime/scrub_driver.c)
target_include_directories(seep-scrub SYSTEM PRIVATE ${SEEP_CUDA_HEADERS})
target_compile_options(seep-scrub PRIVATE -fno-sanitize=all)
add_dependencies(seep seep-scrub)

set(vault_fixed ${PROJECT_BINARY_DIR}/vault-fixed)
file(GLOB vault_sources CONFIGURE_DEPENDS examples/vault/*)
file(GLOB scrub_headers CONFIGURE_DEPENDS runtime/*h)
file(MAKE_DIRECTORY ${vault_fixed})
add_custom_command(
  OUTPUT ${vault_fixed}/scrub-hardware
  COMMAND ${CMAKE_COMMAND} -E copy ${vault_sources} .
  COMMAND seep fix
  COMMAND ${aes_nvcc} -I. -I${PROJECT_SOURCE_DIR}/runtime ${PROJECT_SOURCE_DIR}/tests/scrub/hardware.cu chacha20.cu
          -o scrub-hardware
  COMMAND ${CMAKE_COMMAND} -E copy scrub-hardware ..
  WORKING_DIRECTORY ${vault_fixed}
  DEPENDS seep ${vault_sources} ${scrub_headers} tests/scrub/hardware.cu
  VERBATIM)
add_custom_target(scrub-hardware DEPENDS ${vault_fixed}/scrub-hardware)
