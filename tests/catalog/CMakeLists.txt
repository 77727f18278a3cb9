foreach(name hard_cases properties reported_faults)
    lastbit_c_test(catalog_${name} SOURCES test_${name}.c LIBRARIES lastbit-tools-objects)
    target_compile_definitions(test_catalog_${name} PRIVATE SHARED="${PROJECT_SOURCE_DIR}/../shared")
endforeach()
