# The fuzz targets. Every build has seep-replay, which gives them a few seeds and each input that once broke something.
# seep-fuzz is the same with libFuzzer, in a build that `make fuzz` configures.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.c)
list(FILTER fuzz_sources EXCLUDE REGEX "/(fuzzer|replay)\\.c$")
add_library(seep_fuzz_targets OBJECT ${fuzz_sources})
target_link_libraries(seep_fuzz_targets PUBLIC seep_llvm seep_syntax)

add_executable(seep-replay fuzz/replay.c)
add_executable(seep-fuzz EXCLUDE_FROM_ALL fuzz/fuzzer.c)
target_link_options(seep-fuzz PRIVATE -fsanitize=fuzzer)
foreach(program seep-replay seep-fuzz)
  target_link_libraries(${program} PRIVATE seep_fuzz_targets)
  # Workers are looked for beside the running program, though these run them as threads. seep makes some seeds.
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(${program} seep)
endforeach()
seep_test(fuzz_replay fuzz ${SEEP_PYTHON} tests/fuzz/fuzz.py replay ${PROJECT_BINARY_DIR})
