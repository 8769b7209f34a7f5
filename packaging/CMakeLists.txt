# What `make install` and `make deb` put in place. The folders are the same under every prefix, so that the command
# and the library find the workers from where they are, and an installed tree can be moved.
find_program(SEEP_PYTHON python3 REQUIRED)
set(described seep.1 seep.bash _seep seep.fish)
add_custom_command(
  OUTPUT ${described}
  COMMAND ${SEEP_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/describe.py $<TARGET_FILE:seep> .
  DEPENDS seep describe.py seep.1.in
  VERBATIM)
add_custom_target(product ALL DEPENDS ${described})
add_dependencies(product libseep seep-pass)

set(out ${CMAKE_CURRENT_BINARY_DIR})
file(GLOB scrub_headers CONFIGURE_DEPENDS ../runtime/*h)
install(TARGETS seep DESTINATION bin)
install(TARGETS seep-cuda seep-parse seep-unpack DESTINATION libexec/seep)
install(TARGETS libseep seep-scrub DESTINATION lib)
install(TARGETS seep-pass DESTINATION lib/seep)
install(FILES ../include/seep.h ${scrub_headers} DESTINATION include)
install(FILES ${out}/seep.1 DESTINATION share/man/man1)
install(FILES ${out}/seep.bash DESTINATION share/bash-completion/completions RENAME seep)
install(FILES ${out}/seep.fish DESTINATION share/fish/vendor_completions.d)
install(FILES ../README.md DESTINATION share/doc/seep)
install(FILES ../LICENSE DESTINATION share/doc/seep RENAME copyright)
install(DIRECTORY ../docs DESTINATION share/doc/seep)
# tree-sitter and its grammars are linked into a worker.
file(GLOB licenses RELATIVE ${modules} ${modules}/tree-sitter*/LICENSE ${modules}/@*/*/LICENSE)
foreach(license IN LISTS licenses)
  string(REGEX MATCH "tree-sitter[^/]*/LICENSE" parser ${license})
  string(REPLACE /LICENSE "" parser ${parser})
  install(FILES ${modules}/${license} DESTINATION share/doc/seep/licenses RENAME ${parser})
endforeach()
configure_file(finish.cmake.in finish.cmake @ONLY)
install(SCRIPT ${out}/finish.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
                                                WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "finds where secrets escape from a program")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "seep finds keys and other people's data that CUDA programs leave in GPU
memory, and credential theft, hidden code and injection in JavaScript,
TypeScript, Python, Rust and Go packages. It never runs the code.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The seep maintainers <seep@maintainers.invalid>" CACHE STRING "Of the .deb")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
file(CONFIGURE OUTPUT shlibs CONTENT "libseep 0 seep (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${out}/shlibs)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# What no link shows: clang, which brings the C and C++ headers, is run; opt and the Vulkan loader are used if there.
set(CPACK_DEBIAN_PACKAGE_DEPENDS clang-22)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "llvm-22, libvulkan1")
include(CPack)
