# lastbit._extension, for every CPython from 3.10 on. It needs Python's headers and NumPy's. It links
# nothing of ours: Python hands it the addresses of liblastbit's functions.
set(print_folders "import numpy, os, sys, sysconfig
assert sys.version_info >= (3, 10) and not sysconfig.get_config_var('Py_GIL_DISABLED')
python = sysconfig.get_path('include')
os.stat(python + '/Python.h'), os.stat(numpy.get_include() + '/numpy/ufuncobject.h')
print(python, numpy.get_include(), sep=';', end='')")

# The first python3 on PATH often lacks the system's packages.
foreach(python IN ITEMS ${Python_EXECUTABLE} ${LASTBIT_PYTHON} python3 /usr/bin/python3)
    execute_process(COMMAND ${python} -c "${print_folders}" OUTPUT_VARIABLE folders ERROR_QUIET)
    if(folders OR SKBUILD)
        break()
    endif()
endforeach()
if(NOT folders)
    string(CONCAT cause "Cannot build the Python package. It needs CPython 3.10 or later, with the "
           "GIL, and the headers of Python and NumPy (Debian: python3-dev python3-numpy).")
    if(SKBUILD)
        message(FATAL_ERROR "${cause}")
    endif()
    add_custom_target(lastbit-extension
        COMMAND ${CMAKE_COMMAND} -E echo "${cause}"
                "Install them, or name an interpreter with -DLASTBIT_PYTHON=PATH, and run CMake again."
        COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
    return()
endif()

add_library(lastbit-extension MODULE convert.c loop.c module.c shortcut.c ufunc.c
            ${PROJECT_SOURCE_DIR}/lib/cpu/strided.c views.c)
target_sources(lastbit-extension PRIVATE kinds.c library_call.c replay.c words.c)
target_include_directories(lastbit-extension PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_include_directories(lastbit-extension SYSTEM PRIVATE ${folders})
target_include_directories(lastbit-extension PRIVATE ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(lastbit-extension PRIVATE m)
set_target_properties(lastbit-extension PROPERTIES PREFIX "" OUTPUT_NAME _extension SUFFIX .abi3.so)
if(SKBUILD)
    install(TARGETS lastbit-extension DESTINATION lastbit COMPONENT python)
elseif(CMAKE_CROSSCOMPILING)
    # The headers are this machine's, and must not stop a build for another.
    set_target_properties(lastbit-extension PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
