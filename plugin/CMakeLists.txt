# seep-pass.so. It takes LLVM from the program that loads it, and exports only its entry point. The analysis is
# compiled again for it, as position-independent code.
enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_FLAGS_RELWITHDEBINFO "-O1 -DNDEBUG") # With assertions, LLVM's headers need a build of LLVM that has them.

set(shared ${CORE_SOURCES})
list(FILTER shared EXCLUDE REGEX "/src/front/(cuda/)?[^/]+$")
add_library(seep_core_pic STATIC ${shared} ${LLVM_SOURCES} ${PROJECT_BINARY_DIR}/embedded_models.c
                                 ${PROJECT_BINARY_DIR}/embedded_rule_pages.c)
set_source_files_properties(${PROJECT_BINARY_DIR}/embedded_models.c ${PROJECT_BINARY_DIR}/embedded_rule_pages.c
                            PROPERTIES GENERATED ON)
set_target_properties(seep_core_pic PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
                                               EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(seep_core_pic PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_include_directories(seep_core_pic SYSTEM PUBLIC ${LLVM_INCLUDE})
target_link_libraries(seep_core_pic PUBLIC PkgConfig::LIBRARIES Threads::Threads)
add_dependencies(seep_core_pic seep_core)

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(seep-pass MODULE ${sources})
target_link_libraries(seep-pass PRIVATE seep_core_pic)
target_link_options(seep-pass PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(seep-pass PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
