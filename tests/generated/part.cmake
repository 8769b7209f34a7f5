# Generated programs, run on the stand-in and compared with seep's verdicts. See docs/execution.md.
add_library(generated_harness STATIC ${CMAKE_CURRENT_LIST_DIR}/harness.c)
target_link_libraries(generated_harness PRIVATE standin_runtime)
add_custom_target(generated_tools DEPENDS generated_harness standin_tools seep)

set(compare ${SEEP_PYTHON} tests/generated/compare.py ${PROJECT_BINARY_DIR} --folder ${SEEP_TEST_DATA}/generated)

# seep with a fault of sabotage.py in one file. Its object comes first, so the linker leaves the library's own out.
function(sabotaged_seep fault file)
  set(source ${PROJECT_SOURCE_DIR}/src/rules/gpu/${file})
  add_custom_command(
    OUTPUT sabotaged_${fault}.c
    COMMAND ${SEEP_PYTHON} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sabotage.py ${fault} ${source} sabotaged_${fault}.c
    DEPENDS ${source} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sabotage.py
    VERBATIM)
  add_executable(seep-sabotaged-${fault} ${PROJECT_SOURCE_DIR}/src/cli/main.c sabotaged_${fault}.c)
  target_link_libraries(seep-sabotaged-${fault} PRIVATE seep_core)
  # Beside the workers.
  set_target_properties(seep-sabotaged-${fault} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set(compare ${compare} --sabotaged ${PROJECT_BINARY_DIR}/seep-sabotaged-${fault} PARENT_SCOPE)
endfunction()

if(SEEP_SANITIZE)
  seep_test(generated cases ${compare} --fix --count 50)
else()
  sabotaged_seep(order range.c)
  sabotaged_seep(guards cover.c)
  sabotaged_seep(volatile range.c)
  seep_test(generated cases ${compare} --fix --count 160 --jobs 2)
  set_tests_properties(generated PROPERTIES PROCESSORS 2)
endif()
