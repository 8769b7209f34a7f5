# Unit tests named syntax_* get the parsers and the lowerings.
file(GLOB syntax_tests CONFIGURE_DEPENDS unit/syntax_*_test.c)
foreach(source IN LISTS syntax_tests)
  get_filename_component(name ${source} NAME_WE)
  target_link_libraries(${name} PRIVATE seep_syntax)
endforeach()
