# Every unit/NAME_test.c and e2e/test_NAME.py is a test. They all share one cache, inside the build folder.
find_program(SEEP_PYTHON python3 HINTS /usr/bin REQUIRED) # The system's, which sees the distribution's modules.
set(SEEP_TEST_DATA ${PROJECT_BINARY_DIR} CACHE PATH "Where the tests keep their cache, staged cases and SARIF schema")
set(environment
    SEEP=${PROJECT_BINARY_DIR}/seep
    XDG_CACHE_HOME=${SEEP_TEST_DATA}/cache
    SEEP_SARIF_SCHEMA=${SEEP_TEST_DATA}/sarif-schema.json
    # A sanitizer's default status, 1, would pass for "findings".
    ASAN_OPTIONS=exitcode=99
    UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
    G_TEST_SRCDIR=${CMAKE_CURRENT_SOURCE_DIR}
    G_SLICE=always-malloc
    PYTHONDONTWRITEBYTECODE=1)
if(SEEP_SANITIZE)
  list(APPEND environment SEEP_PLUGIN=none)
endif()

# Adds a test that runs a command in the project's root.
function(seep_test name label)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" LABELS ${label} TIMEOUT 900)
endfunction()

add_custom_target(unit_tests)
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*_test.c)
foreach(source IN LISTS unit_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_compile_definitions(${name} PRIVATE SEEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  if(name MATCHES "^llvm_")
    target_link_libraries(${name} PRIVATE seep_llvm)
  endif()
  if(name STREQUAL api_test) # It sees what users see.
    target_include_directories(${name} PRIVATE ../include)
    target_link_libraries(${name} PRIVATE libseep PkgConfig::LIBRARIES)
  else()
    target_link_libraries(${name} PRIVATE seep_core)
  endif()
  add_dependencies(unit_tests ${name})
  seep_test(${name} unit ${name})
endforeach()
target_sources(llvm_restored_names_test PRIVATE ../plugin/names.c ../plugin/folders.c)
target_include_directories(llvm_restored_names_test PRIVATE ../plugin)
# It starts workers, which are looked for beside the running program.
set_target_properties(spills_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(spills_test seep-cuda)

file(GLOB e2e_sources CONFIGURE_DEPENDS e2e/test_*.py)
if(SEEP_SANITIZE)
  # These spend their time in compilers, and run none of our code that the others do not.
  list(FILTER e2e_sources EXCLUDE REGEX "test_(cuda_declarations|examples|install|scrub)\\.py$")
endif()
foreach(source IN LISTS e2e_sources)
  get_filename_component(name ${source} NAME_WE)
  seep_test(${name} e2e ${SEEP_PYTHON} -m unittest discover -s tests/e2e -p ${name}.py)
endforeach()

set(run_cases ${SEEP_PYTHON} tests/run_cases.py ${PROJECT_BINARY_DIR}/seep --once)
# Compiling the cases is most of the run's time, and twice as slow with a toolkit's headers.
if(SEEP_SANITIZE)
  seep_test(cases cases ${run_cases} --stage ${SEEP_TEST_DATA}/cases --spare-toolkit --every 10)
else()
  seep_test(cases cases ${run_cases} --stage ${SEEP_TEST_DATA}/cases --spare-toolkit)
  seep_test(cases_with_toolkit cases ${run_cases} --stage ${SEEP_TEST_DATA}/cases --every 20)
  set_tests_properties(cases_with_toolkit PROPERTIES RUN_SERIAL ON)
endif()
# Each fills every core itself, and they share their staged files.
set_tests_properties(cases PROPERTIES RUN_SERIAL ON)

file(GLOB parts CONFIGURE_DEPENDS */part.cmake)
foreach(part IN LISTS parts)
  include(${part})
endforeach()
