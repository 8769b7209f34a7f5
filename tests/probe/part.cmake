# Stand-ins for NVIDIA's driver, each in a folder that tests/e2e/test_probe.py puts on the library path.
foreach(age new old)
  add_library(standin_driver_${age} SHARED probe/driver.c probe/gpu.c)
  target_include_directories(standin_driver_${age} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(standin_driver_${age} PRIVATE PkgConfig::LIBRARIES)
  set_target_properties(standin_driver_${age} PROPERTIES OUTPUT_NAME cuda SOVERSION 1 VERSION 100.2.3
                                                         LIBRARY_OUTPUT_DIRECTORY drivers/${age})
endforeach()
target_compile_definitions(standin_driver_old PRIVATE STANDIN_OLD)
