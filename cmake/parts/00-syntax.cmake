# seep_parsers is tree-sitter and its grammars, as cmake/parsers/package-lock.json pins them. seep_syntax is our
# lowerings on top, which `seep` itself does not link. The name puts this part before those that link either.
set(lock_folder ${PROJECT_SOURCE_DIR}/cmake/parsers)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lock_folder}/package-lock.json)

# The parsers are never built with sanitizers, so a sanitized build inside a plain one takes that one's.
get_filename_component(outer ${PROJECT_BINARY_DIR} DIRECTORY)
if(SEEP_SANITIZE AND EXISTS ${outer}/libseep_parsers.a)
  set(modules ${outer}/parsers/node_modules)
  add_library(seep_parsers STATIC IMPORTED)
  set_target_properties(seep_parsers PROPERTIES IMPORTED_LOCATION ${outer}/libseep_parsers.a)
else()
  set(modules ${PROJECT_BINARY_DIR}/parsers/node_modules)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/parsers.sh ${PROJECT_BINARY_DIR}/parsers
                  COMMAND_ERROR_IS_FATAL ANY)
  add_library(seep_parsers STATIC ${modules}/tree-sitter/vendor/tree-sitter/lib/src/lib.c)
  foreach(grammar tree-sitter-javascript tree-sitter-typescript/typescript tree-sitter-typescript/tsx tree-sitter-python
                  tree-sitter-go tree-sitter-rust tree-sitter-bash @tree-sitter-grammars/tree-sitter-toml)
    file(GLOB sources ${modules}/${grammar}/src/*.c)
    set_source_files_properties(${sources} PROPERTIES INCLUDE_DIRECTORIES ${modules}/${grammar}/src)
    target_sources(seep_parsers PRIVATE ${sources})
  endforeach()
  target_include_directories(seep_parsers PRIVATE ${modules}/tree-sitter/vendor/tree-sitter/lib/include)
  target_compile_options(seep_parsers PRIVATE -O2 -g0 -w -fno-sanitize=all -fno-semantic-interposition)
  target_compile_definitions(seep_parsers PRIVATE NDEBUG)
endif()
target_include_directories(seep_parsers SYSTEM INTERFACE ${modules}/tree-sitter/vendor/tree-sitter/lib/include)

get_target_property(core_sources seep_core SOURCES)
set(syntax_sources ${core_sources})
list(FILTER core_sources EXCLUDE REGEX "/src/front/(syntax|languages)/")
list(FILTER syntax_sources INCLUDE REGEX "/src/front/(syntax|languages)/")
set_target_properties(seep_core PROPERTIES SOURCES "${core_sources}")
add_library(seep_syntax STATIC ${syntax_sources})
target_link_libraries(seep_syntax PUBLIC seep_core seep_parsers)

add_executable(seep-dump-syntax tests/tools/dump_syntax.c)
target_link_libraries(seep-dump-syntax PRIVATE seep_syntax)
