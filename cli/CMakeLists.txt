# The lastbit program. It sees only the public headers.
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(lastbit-cli ${sources})
target_link_libraries(lastbit-cli PRIVATE lastbit::tools PkgConfig::JANSSON m)
set_target_properties(lastbit-cli PROPERTIES OUTPUT_NAME lastbit EXPORT_NAME cli)
add_executable(lastbit::cli ALIAS lastbit-cli)
include(${PROJECT_SOURCE_DIR}/cmake/lastbit-vendor.cmake)
