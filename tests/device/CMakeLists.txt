find_package(Threads REQUIRED)
lastbit_c_test(cpu_kernel SOURCES test_cpu_kernel.c LIBRARIES lastbit-tools Threads::Threads)
lastbit_c_test(nvrtc SOURCES test_nvrtc.c LIBRARIES lastbit-tools-objects)

lastbit_c_test(cuda_declarations SOURCES test_cuda_declarations.c)
target_include_directories(test_cuda_declarations PRIVATE ${PROJECT_SOURCE_DIR}/lib)
find_path(LASTBIT_CUDA_INCLUDE cuda.h HINTS ENV CUDA_HOME ENV CUDA_PATH /usr/local/cuda /opt/cuda
          PATH_SUFFIXES include)
if(LASTBIT_CUDA_INCLUDE)
    target_include_directories(test_cuda_declarations SYSTEM PRIVATE ${LASTBIT_CUDA_INCLUDE})
    target_compile_definitions(test_cuda_declarations PRIVATE HAVE_CUDA_HEADERS)
endif()

# tests/fake_cuda/libcuda.so.1 stands in for the driver and, on request, for NVRTC.
set(fake_folder ${PROJECT_BINARY_DIR}/tests/fake_cuda)
add_library(fake-cuda SHARED fake_driver.c fake_nvrtc.c)
target_link_libraries(fake-cuda PRIVATE lastbit-tools-objects)
target_link_options(fake-cuda PRIVATE LINKER:-Bsymbolic)
set_target_properties(fake-cuda PROPERTIES OUTPUT_NAME cuda SOVERSION 1 C_VISIBILITY_PRESET default
                                           LIBRARY_OUTPUT_DIRECTORY ${fake_folder})
set_source_files_properties(fake_nvrtc.c PROPERTIES
    COMPILE_DEFINITIONS PRELUDE="${CMAKE_CURRENT_SOURCE_DIR}/fake_prelude.hpp")

# One program, run on the GPU and on the fake. tests/opencl runs it too.
lastbit_c_test(runtime SOURCES test_runtime.c LIBRARIES lastbit-tools-objects)
find_program(LASTBIT_CXX NAMES c++ g++ clang++)
add_test(NAME runtime_faked_cuda COMMAND test_runtime cuda --faked)
set(fake_environment LD_LIBRARY_PATH=${fake_folder} LASTBIT_NVRTC=${fake_folder}/libcuda.so.1)
if(LASTBIT_CXX)
    list(APPEND fake_environment CC=${LASTBIT_CXX})
else()
    set_tests_properties(runtime_faked_cuda PROPERTIES DISABLED ON)
endif()
set_tests_properties(runtime_faked_cuda PROPERTIES ENVIRONMENT "${fake_environment}")
