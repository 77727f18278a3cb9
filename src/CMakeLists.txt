# liblastbit-tools. Each folder adds its files to one of two object libraries, which tests of
# internals link directly.
find_package(Threads REQUIRED)

# The catalogue and lowering, which need no MPFR.
add_library(lastbit-lower-objects OBJECT)
target_include_directories(lastbit-lower-objects PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(lastbit-lower-objects PUBLIC lastbit Threads::Threads m ${CMAKE_DL_LIBS})
add_subdirectory(base)
add_subdirectory(lower)
if(NOT LASTBIT_TOOLS)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET mpfr)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
add_library(lastbit-tools-objects OBJECT)
target_link_libraries(lastbit-tools-objects PUBLIC lastbit-lower-objects PkgConfig::MPFR
                                                   PkgConfig::JANSSON PkgConfig::LIBZIP)
# An object library's files reach only what links it directly.
target_sources(lastbit-tools-objects INTERFACE $<TARGET_OBJECTS:lastbit-lower-objects>)

target_sources(lastbit-tools-objects PRIVATE base/host.c)
add_subdirectory(check)
add_subdirectory(oracle)
add_subdirectory(device)
add_subdirectory(diff)
add_subdirectory(bench)
add_subdirectory(eval)
add_subdirectory(inputs)
add_subdirectory(isolate)
add_subdirectory(report)
add_subdirectory(scan)
add_subdirectory(table)
add_subdirectory(tensor)

add_library(lastbit-tools SHARED)
add_library(lastbit::tools ALIAS lastbit-tools)
target_link_libraries(lastbit-tools PUBLIC lastbit PRIVATE lastbit-tools-objects)
set_target_properties(lastbit-tools PROPERTIES VERSION ${PROJECT_VERSION}
                                               SOVERSION ${PROJECT_VERSION_MAJOR} EXPORT_NAME tools)
