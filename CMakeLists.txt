cmake_minimum_required(VERSION 3.18)

file(STRINGS include/lastbit/api.h version_lines REGEX "#define LB_VERSION_")
string(REGEX MATCHALL "[0-9]+" version_parts "${version_lines}")
list(JOIN version_parts . version)

# Inside another project we leave out the tools, and keep that project's settings as they are.
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
    set(top_level ON)
    project(lastbit VERSION ${version} LANGUAGES C)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    include(GNUInstallDirs)
else()
    set(top_level OFF)
    # Given a version, project() would lend it to a parent that has none.
    project(lastbit LANGUAGES C)
    set(PROJECT_VERSION ${version})
    list(GET version_parts 0 PROJECT_VERSION_MAJOR)
    include(cmake/subproject.cmake)
endif()

option(LASTBIT_TOOLS "Build the tools library and the command line (need MPFR, Jansson, libzip)"
       ${top_level})
option(LASTBIT_TESTS "Build the tests (need cmocka, and Python with pytest and NumPy)" OFF)
option(LASTBIT_WERROR "Treat compiler warnings as errors" OFF)
option(LASTBIT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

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
    # Forced to inline, the instrumented kernels take six times as long to compile.
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g1
                        -Dalways_inline=unused)
    add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(lib/cpu)

# liblastbit keeps its bits under any flags. What judges it needs IEEE arithmetic from the compiler.
add_compile_options(-fno-fast-math -ffp-contract=off)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)

add_subdirectory(lib/cuda)

if(LASTBIT_TOOLS STREQUAL "AUTO")
    find_package(PkgConfig)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(TOOLS_NEED mpfr jansson libzip)
    endif()
    if(NOT TOOLS_NEED_FOUND)
        message(WARNING "Leaving the tools out: they need pkg-config, MPFR, Jansson and libzip.")
        set(LASTBIT_TOOLS OFF)
    endif()
endif()
if(LASTBIT_TOOLS)
    add_subdirectory(tools)
    add_subdirectory(tools/cli)
else()
    # Built only for a target that links lastbit-lower-objects.
    add_subdirectory(tools EXCLUDE_FROM_ALL)
    include(cmake/lastbit-vendor.cmake)
endif()
if(top_level OR LASTBIT_TESTS)
    add_subdirectory(python)
    if(LASTBIT_TOOLS)
        add_subdirectory(examples)
    endif()
endif()
if(NOT (SKBUILD AND top_level))
    include(cmake/install.cmake)
endif()
if(LASTBIT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
