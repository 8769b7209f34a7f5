if(SEEP_SANITIZE)
  seep_test(package_cases cases ${run_cases} --cases tests/cases/packages --every 6)
else()
  seep_test(package_cases cases ${run_cases} --cases tests/cases/packages)
endif()
# The end-to-end tests of packages as input read this tool's output.
add_dependencies(unit_tests seep-dump-packages)
