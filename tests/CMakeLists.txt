find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Under the sanitizers a test sees only the OpenCL runtime that it names. Intel's opens a library
# with RTLD_DEEPBIND, at which AddressSanitizer stops the program.
set(sanitizer_environment "")
set(sanitizer_marks "")
if(LASTBIT_SANITIZE)
    set(sanitizer_marks -m "not long" -k "not rusticl")
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/no_opencl)
    set(leaks ${CMAKE_CURRENT_SOURCE_DIR}/opencl/leaks.supp)
    set(sanitizer_environment OCL_ICD_VENDORS=${CMAKE_CURRENT_BINARY_DIR}/no_opencl/
                              LSAN_OPTIONS=suppressions=${leaks}:print_suppressions=0)
    # Python opens the library itself in tests/reduce, so the sanitizer must be loaded first.
    execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libasan.so OUTPUT_VARIABLE asan
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(preloaded LD_PRELOAD=${asan} ASAN_OPTIONS=detect_leaks=0)
endif()

# lastbit_c_program(NAME SOURCES files... [LIBRARIES targets...]): one cmocka program.
function(lastbit_c_program name)
    cmake_parse_arguments(TEST "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(test_${name} ${TEST_SOURCES})
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(test_${name} PRIVATE lastbit PkgConfig::CMOCKA m ${TEST_LIBRARIES})
    set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                  ${PROJECT_BINARY_DIR}/tests/bin)
endfunction()

# The same, run as a test. To skip everything, it prints the reason and exits with 77.
function(lastbit_c_test name)
    lastbit_c_program(${name} ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

# Sets LASTBIT_PYTHON. The first python3 on PATH often lacks the system's packages.
function(lastbit_find_python)
    string(REPLACE ":" ";" folders "$ENV{PATH}")
    foreach(folder IN LISTS folders ITEMS /usr/bin)
        execute_process(COMMAND ${folder}/python3 -c "import numpy, pytest" RESULT_VARIABLE failed
                        OUTPUT_QUIET ERROR_QUIET)
        if(NOT failed)
            set(LASTBIT_PYTHON ${folder}/python3 CACHE FILEPATH "A Python with pytest and NumPy")
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "The tests need a python3 with pytest and NumPy. Install them, or name "
                        "an interpreter that has them with -DLASTBIT_PYTHON=PATH.")
endfunction()

# One test for each tests/FOLDER/test_NAME.py, called FOLDER_NAME. The marks "long" and "matrix" in a
# file's pytestmark become its label. Give a C test a label with set_tests_properties.
function(lastbit_python_tests)
    file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
    foreach(file IN LISTS files)
        # make test-python runs all of tests/python, and alone has the packages that these import.
        file(STRINGS ${file} imports REGEX importorskip)
        if(file MATCHES "^python/" AND imports)
            continue()
        endif()
        string(REGEX REPLACE "/test_(.*)\\.py" "_\\1" name ${file})
        add_test(NAME ${name} COMMAND ${LASTBIT_PYTHON} -B -m pytest ${file} ${sanitizer_marks}
                 --junitxml=${PROJECT_BINARY_DIR}/outcomes/${name}.xml
                 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES
                             ENVIRONMENT "LASTBIT=$<TARGET_FILE:lastbit-cli>;${sanitizer_environment}")
        if(LASTBIT_SANITIZE AND file MATCHES "^reduce/")
            set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT ${preloaded})
        endif()
        file(STRINGS ${file} marks REGEX "^pytestmark = |^    pytest\\.mark\\.[a-z]+,$")
        if(marks MATCHES "mark\\.(long|matrix)")
            set_tests_properties(${name} PROPERTIES LABELS ${CMAKE_MATCH_1})
        endif()
    endforeach()
endfunction()

# Every folder with a CMakeLists.txt is a group of C tests. All but one need the tools.
file(GLOB groups CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(group IN LISTS groups)
    get_filename_component(folder ${group} DIRECTORY)
    if(LASTBIT_TOOLS OR folder MATCHES "/kernel$")
        add_subdirectory(${folder})
    endif()
endforeach()

if(LASTBIT_TOOLS)
    if(NOT LASTBIT_PYTHON)
        lastbit_find_python()
    endif()
    lastbit_python_tests()
endif()
