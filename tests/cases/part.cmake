seep_test(package_cases cases ${run_cases} --cases tests/cases/packages)
# The end-to-end tests of packages as input read this tool's output.
add_dependencies(unit_tests seep-dump-packages)
