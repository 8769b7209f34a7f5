# seep-pass.so. It takes LLVM from the program that loads it, and exports only its entry point.
enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_FLAGS_RELWITHDEBINFO "-O1 -DNDEBUG") # With assertions, LLVM's headers need a build of LLVM that has them.

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
add_library(seep-pass MODULE ${sources})
target_link_libraries(seep-pass PRIVATE seep_lowering seep_core)
target_link_options(seep-pass PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(seep-pass PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
