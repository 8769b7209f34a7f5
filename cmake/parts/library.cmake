# libseep: seep.h's functions and whatever of seep_core they need, with nothing else exported.
set(api_sources ${CORE_SOURCES})
list(FILTER api_sources INCLUDE REGEX "/src/api/[^/]*$")
add_library(libseep SHARED ${api_sources})
target_link_libraries(libseep PRIVATE seep_core)
target_link_options(libseep PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/api/exports.map LINKER:--no-undefined
                                    LINKER:--as-needed)
set_target_properties(libseep PROPERTIES OUTPUT_NAME seep VERSION ${PROJECT_VERSION} SOVERSION 0 LINKER_LANGUAGE C)
add_dependencies(libseep seep)

add_executable(example-findings examples/library/findings.c)
target_include_directories(example-findings PRIVATE include)
target_link_libraries(example-findings PRIVATE libseep)
