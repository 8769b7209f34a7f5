# seep-parse, the worker that lowers the files of packages.
add_executable(seep-parse src/front/packages/main.c)
target_link_libraries(seep-parse PRIVATE seep_syntax)
add_dependencies(seep seep-parse)

add_executable(seep-dump-packages tests/tools/dump_packages.c)
target_link_libraries(seep-dump-packages PRIVATE seep_core)
add_dependencies(seep-dump-packages seep-parse)

# The peer of bench/packages.py.
add_executable(seep-parse-only bench/parse_only.c)
target_link_libraries(seep-parse-only PRIVATE seep_syntax)
