cmake_minimum_required(VERSION 3.18)

file(STRINGS include/lastbit/api.h version_lines REGEX "#define LB_VERSION_")
string(REGEX MATCHALL "[0-9]+" version_parts "${version_lines}")
list(JOIN version_parts . version)
project(lastbit VERSION ${version} LANGUAGES C)

option(LASTBIT_TOOLS "Build the tools library and the command line (need MPFR and Jansson)" ON)
option(LASTBIT_TESTS "Build the tests (need cmocka, and Python with pytest and NumPy)" OFF)
option(LASTBIT_WERROR "Treat compiler warnings as errors" OFF)
option(LASTBIT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND PROJECT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
include(GNUInstallDirs)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes
                    $<$<BOOL:${LASTBIT_WERROR}>:-Werror>)
# Linking with -ffast-math would turn flush-to-zero on in every process that loads us.
add_link_options(-fno-fast-math -fno-unsafe-math-optimizations)
# So would -Ofast, which only a later optimisation level cancels.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if("${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}" MATCHES "-Ofast")
    add_link_options(-O3)
endif()
if(LASTBIT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g1)
    add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(src/cpu)

# liblastbit keeps its bits under any flags. What judges it needs IEEE arithmetic from the compiler.
add_compile_options(-fno-fast-math -ffp-contract=off)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)

if(NOT LASTBIT_TOOLS)
    # Built only for a target that links lastbit-lower-objects.
    add_subdirectory(src EXCLUDE_FROM_ALL)
else()
    add_subdirectory(src)
    add_subdirectory(cli)
    add_subdirectory(examples)
endif()
add_subdirectory(python)
include(cmake/install.cmake)
if(LASTBIT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
