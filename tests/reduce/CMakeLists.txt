# The judge of the Python tests, which reference.py opens, and their allocator that fails.
pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET mpfr)
add_library(reduce-reference MODULE reference.c)
target_link_libraries(reduce-reference PRIVATE PkgConfig::MPFR)
add_library(reduce-starve MODULE starve.c)
set_target_properties(reduce-reference reduce-starve PROPERTIES C_VISIBILITY_PRESET default
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/lib)
