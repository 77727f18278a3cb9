lastbit_c_test(opencl_declarations SOURCES test_declarations.c)
target_include_directories(test_opencl_declarations PRIVATE ${PROJECT_SOURCE_DIR}/tools)

lastbit_c_program(opencl_sweep SOURCES test_sweep.c LIBRARIES lastbit-tools-objects)

# Each runtime gets a folder that names it alone, which every loader accepts in OCL_ICD_VENDORS.
# Where the runtime is not installed the link dangles, and the tests say that they skipped.
foreach(runtime pocl rusticl)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${runtime})
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK /etc/OpenCL/vendors/${runtime}.icd ${folder}/${runtime}.icd SYMBOLIC)
    add_test(NAME ${runtime}_runtime COMMAND test_runtime opencl)
    set(${runtime}_environment ${sanitizer_environment} OCL_ICD_VENDORS=${folder}/
        RUSTICL_ENABLE=llvmpipe XDG_CACHE_HOME=${folder})
    set_tests_properties(${runtime}_runtime PROPERTIES SKIP_RETURN_CODE 77
                         ENVIRONMENT "${${runtime}_environment}")
endforeach()

add_test(NAME pocl_sweep COMMAND test_opencl_sweep)
set_tests_properties(pocl_sweep PROPERTIES SKIP_RETURN_CODE 77 LABELS long
                                           ENVIRONMENT "${pocl_environment}")
