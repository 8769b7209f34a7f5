cmake_minimum_required(VERSION 3.20)
project(seep VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # The plugin links the same objects as the command.
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()
# Assertions mark our own bugs, and stay on in every build.
set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O2 -g1")
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
add_compile_definitions(_GNU_SOURCE SEEP_VERSION="${PROJECT_VERSION}")

option(SEEP_SANITIZE "Build with ASan and UBSan" OFF)
if(SEEP_SANITIZE)
  set(CMAKE_C_FLAGS_RELWITHDEBINFO "-Og -g1")
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
option(SEEP_FUZZ "Instrument for libFuzzer, which takes clang and SEEP_SANITIZE" OFF)
if(SEEP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  set_source_files_properties(src/base/arena.c PROPERTIES COMPILE_DEFINITIONS SEEP_FUZZ)
endif()

enable_testing()
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET glib-2.0 jansson yaml-0.1 libarchive)
find_program(LLVM_CONFIG llvm-config-22 REQUIRED)
execute_process(COMMAND ${LLVM_CONFIG} --includedir OUTPUT_VARIABLE LLVM_INCLUDE OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND ${LLVM_CONFIG} --libfiles OUTPUT_VARIABLE LLVM_LIBRARY OUTPUT_STRIP_TRAILING_WHITESPACE)

# Builds the files under `root` that match `pattern` into the table `name` of base/embedded.h.
function(embed name root pattern)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/${root} ${root}/${pattern})
  list(FILTER files EXCLUDE REGEX "^packages/") # They have a table of their own.
  list(JOIN files "|" joined)
  list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/${root}/)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DROOT=${PROJECT_SOURCE_DIR}/${root} -DFILES=${joined} -DOUTPUT=${name}.c
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} cmake/embed.cmake
    VERBATIM)
  target_sources(seep_core PRIVATE ${name}.c)
endfunction()

file(GLOB_RECURSE CORE_SOURCES CONFIGURE_DEPENDS src/*.c)
file(GLOB LLVM_SOURCES CONFIGURE_DEPENDS src/front/llvm/*.c)
list(REMOVE_ITEM CORE_SOURCES ${LLVM_SOURCES})
list(FILTER CORE_SOURCES EXCLUDE REGEX "/main\\.c$")

add_library(seep_core STATIC ${CORE_SOURCES})
target_include_directories(seep_core PUBLIC src include)
target_link_libraries(seep_core PUBLIC PkgConfig::LIBRARIES Threads::Threads m)
embed(embedded_models models *.yaml)
embed(embedded_libraries models/packages *.yaml)
embed(embedded_headers models/include *)
embed(embedded_rule_pages docs/rules *.md)

add_executable(seep src/cli/main.c)
target_link_libraries(seep PRIVATE seep_core)

add_library(seep_lowering STATIC ${LLVM_SOURCES})
target_include_directories(seep_lowering SYSTEM PUBLIC ${LLVM_INCLUDE})
target_link_libraries(seep_lowering PUBLIC seep_core)
add_library(seep_llvm INTERFACE)
# The C++ runtime, which libLLVM loads anyway, has the demangler.
target_link_libraries(seep_llvm INTERFACE seep_lowering ${LLVM_LIBRARY} stdc++)
add_executable(seep-cuda src/front/cuda/main.c)
target_link_libraries(seep-cuda PRIVATE seep_llvm)
add_dependencies(seep seep-cuda)
add_executable(seep-dump-ir tests/tools/dump_ir.c)
target_link_libraries(seep-dump-ir PRIVATE seep_llvm)

file(GLOB parts CONFIGURE_DEPENDS cmake/parts/*.cmake)
foreach(part IN LISTS parts)
  include(${part})
endforeach()

# A compiler that was built without the sanitizers cannot load code that was built with them.
if(NOT SEEP_SANITIZE)
  add_subdirectory(plugin)
  add_subdirectory(packaging)
endif()

add_subdirectory(tests)
