# The lastbit program. It sees only the public headers.
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
# Python's lastbit.check links these too, and so reports as the program does.
add_library(lastbit-commands STATIC ${sources})
target_include_directories(lastbit-commands PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(lastbit-commands PUBLIC lastbit::tools PkgConfig::JANSSON m)
add_executable(lastbit-cli main.c)
target_link_libraries(lastbit-cli PRIVATE lastbit-commands)
set_target_properties(lastbit-cli PROPERTIES OUTPUT_NAME lastbit EXPORT_NAME cli)
add_executable(lastbit::cli ALIAS lastbit-cli)
include(${PROJECT_SOURCE_DIR}/cmake/lastbit-vendor.cmake)
