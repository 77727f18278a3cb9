lastbit_c_test(diff_accelerator SOURCES test_accelerator.c LIBRARIES lastbit-tools-objects)
# tests/opencl makes this folder, which names PoCL alone.
set(pocl ${PROJECT_BINARY_DIR}/tests/opencl/pocl)
set_tests_properties(diff_accelerator PROPERTIES LABELS long
                     ENVIRONMENT "OCL_ICD_VENDORS=${pocl}/;XDG_CACHE_HOME=${pocl}")

lastbit_c_test(diff_api SOURCES test_api.c LIBRARIES lastbit-tools-objects)
lastbit_c_test(diff_pairing SOURCES test_pairing.c LIBRARIES lastbit-tools-objects)
