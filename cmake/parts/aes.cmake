# The AES study's programs for `make gpu-bundle`, which must run where there is no compiler. None is built by default.
set(aes_programs aes-search-original aes-search-fixed aes-cost)
set(aes_work ${PROJECT_BINARY_DIR}/aes)
if(NOT SEEP_NVCC)
  foreach(program IN LISTS aes_programs)
    add_executable(${program} EXCLUDE_FROM_ALL ${without_nvcc})
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${aes_work})
  endforeach()
  return()
endif()

set(aes_original ${PROJECT_SOURCE_DIR}/examples/aes)
set(aes_fixed ${aes_work}/fixed)
set(aes_study ${PROJECT_SOURCE_DIR}/examples/aes-study)
file(GLOB aes_sources CONFIGURE_DEPENDS ${aes_original}/*)
file(MAKE_DIRECTORY ${aes_fixed})
add_custom_command(
  OUTPUT ${aes_fixed}/aes.cu
  COMMAND ${CMAKE_COMMAND} -E copy ${aes_sources} .
  COMMAND seep fix
  WORKING_DIRECTORY ${aes_fixed}
  DEPENDS seep ${aes_sources}
  VERBATIM)

foreach(version original fixed)
  add_custom_command(
    OUTPUT ${aes_work}/aes-search-${version} ${aes_work}/${version}.o
    COMMAND ${nvcc_command} -I${aes_${version}} ${aes_study}/search.cu -o aes-search-${version}
    COMMAND ${nvcc_command} -Daes_encrypt=aes_encrypt_${version} -c ${aes_${version}}/aes.cu -o ${version}.o
    WORKING_DIRECTORY ${aes_work}
    DEPENDS ${aes_${version}}/aes.cu ${aes_sources} ${aes_study}/search.cu
    VERBATIM)
endforeach()
add_custom_command(
  OUTPUT ${aes_work}/aes-cost
  COMMAND ${nvcc_command} -I${aes_original} ${aes_study}/cost.cpp original.o fixed.o -o aes-cost
  WORKING_DIRECTORY ${aes_work}
  DEPENDS ${aes_work}/original.o ${aes_work}/fixed.o ${aes_study}/cost.cpp
  VERBATIM)
add_custom_target(aes_hardware DEPENDS ${aes_work}/aes-cost)
foreach(program IN LISTS aes_programs)
  add_custom_target(${program})
  add_dependencies(${program} aes_hardware)
endforeach()
