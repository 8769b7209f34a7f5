# The CPU stand-in for CUDA. The target `standin_tools` makes what the command build/standin needs.
set(STANDIN_SOURCE ${CMAKE_CURRENT_LIST_DIR})
set(STANDIN_BUILD ${CMAKE_CURRENT_BINARY_DIR})
pkg_check_modules(STANDIN_GLIB REQUIRED IMPORTED_TARGET glib-2.0)
list(JOIN STANDIN_GLIB_LINK_LIBRARIES " " STANDIN_LIBRARIES)

file(GLOB standin_sources CONFIGURE_DEPENDS ${STANDIN_SOURCE}/*.c)
set(retarget_sources ${STANDIN_SOURCE}/retarget.c ${STANDIN_SOURCE}/instrument.c)
list(REMOVE_ITEM standin_sources ${retarget_sources})

add_library(standin_runtime STATIC ${standin_sources})
set_target_properties(standin_runtime PROPERTIES OUTPUT_NAME standin)
target_include_directories(standin_runtime PUBLIC ${STANDIN_SOURCE})
target_link_libraries(standin_runtime PUBLIC PkgConfig::STANDIN_GLIB)
# Programs link it without the sanitizers, and the checked longjmp refuses to change stacks.
target_compile_options(standin_runtime PUBLIC -fno-sanitize=all -U_FORTIFY_SOURCE)

add_executable(standin-retarget ${retarget_sources})
target_include_directories(standin-retarget SYSTEM PRIVATE ${LLVM_INCLUDE})
target_link_libraries(standin-retarget PRIVATE PkgConfig::STANDIN_GLIB ${LLVM_LIBRARY})
target_compile_options(standin-retarget PRIVATE -fno-sanitize=all)
target_link_options(standin-retarget PRIVATE -fno-sanitize=all)

configure_file(${STANDIN_SOURCE}/standin.in ${PROJECT_BINARY_DIR}/standin @ONLY)
add_custom_target(standin_tools DEPENDS standin_runtime standin-retarget)
