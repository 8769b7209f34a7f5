# Workers confine themselves with libseccomp. seep-unpack is the worker that reads archives.
pkg_check_modules(SECCOMP REQUIRED IMPORTED_TARGET libseccomp)
target_link_libraries(seep_core PUBLIC PkgConfig::SECCOMP)

add_executable(seep-unpack src/front/unpack/main.c)
target_link_libraries(seep-unpack PRIVATE seep_core)
add_dependencies(seep seep-unpack)
add_dependencies(seep-dump-packages seep-unpack)
