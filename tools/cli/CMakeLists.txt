# The lastbit program. Of the library it sees only the public headers. It compiles the parts of
# reports again, because the library does not export them.
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c ../report/parts/*.c)
add_executable(lastbit-cli ${sources})
target_include_directories(lastbit-cli PRIVATE . ..)
target_link_libraries(lastbit-cli PRIVATE lastbit::tools PkgConfig::JANSSON m)
set_target_properties(lastbit-cli PROPERTIES OUTPUT_NAME lastbit EXPORT_NAME cli)
add_executable(lastbit::cli ALIAS lastbit-cli)
include(${PROJECT_SOURCE_DIR}/cmake/lastbit-vendor.cmake)
