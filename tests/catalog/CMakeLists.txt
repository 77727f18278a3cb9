foreach(name hard_cases properties reported_faults)
    lastbit_c_test(catalog_${name} SOURCES test_${name}.c LIBRARIES lastbit-tools-objects)
    set_tests_properties(catalog_${name} PROPERTIES ENVIRONMENT "${sanitizer_environment}")
endforeach()
# It opens whichever OpenCL runtime comes first, and the sanitizer run hides them all.
set_tests_properties(catalog_hard_cases PROPERTIES LABELS long)
