# Each case is checked four times, so this takes a share of them.
if(SEEP_SANITIZE)
  set(fix_share 40)
else()
  set(fix_share 11)
endif()
seep_test(fixes cases ${SEEP_PYTHON} tests/run_fixes.py ${PROJECT_BINARY_DIR}/seep --stage ${SEEP_TEST_DATA}/fixes
          --every ${fix_share})
