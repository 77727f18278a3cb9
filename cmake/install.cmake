# What `cmake --install` writes. Nothing in it names the prefix, so an installation can be moved.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/lastbit)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/lastbit)

# Writes and installs NAME.pc.
function(lastbit_install_pkg_config name description requires)
    set(here ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    file(RELATIVE_PATH to_headers ${here} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/library.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install(TARGETS lastbit EXPORT lastbit)
lastbit_install_pkg_config(lastbit "Correctly rounded math for CPU and GPU kernels" "")
install(TARGETS lastbit-cuda EXPORT lastbit)
lastbit_install_pkg_config(lastbit-cuda "Correctly rounded functions and sums on NVIDIA GPUs"
                           "lastbit = ${PROJECT_VERSION}")

# In the source tree include/lastbit/kernel is a link.
install(DIRECTORY include/lastbit/ DESTINATION ${header_folder}
        REGEX "/lastbit/(kernel|tools|tools\\.h)$" EXCLUDE)
install(DIRECTORY kernel/ DESTINATION ${header_folder}/kernel FILES_MATCHING PATTERN *.h)

if(LASTBIT_TOOLS)
    file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_property(TARGET lastbit-cli APPEND PROPERTY INSTALL_RPATH "$ORIGIN/${to_libraries}")
    set_property(TARGET lastbit-tools APPEND PROPERTY INSTALL_RPATH "$ORIGIN")
    install(TARGETS lastbit-tools EXPORT lastbit)
    install(TARGETS lastbit-cli EXPORT lastbit)
    install(FILES include/lastbit/tools.h DESTINATION ${header_folder})
    install(DIRECTORY include/lastbit/tools DESTINATION ${header_folder})
    lastbit_install_pkg_config(lastbit-tools "Run, check and time math functions"
                               "lastbit = ${PROJECT_VERSION}")
endif()

# Our shared libraries hide their dependencies, so the targets are the whole package.
install(EXPORT lastbit NAMESPACE lastbit:: FILE lastbit-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(lastbit-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/lastbit-config.cmake cmake/lastbit-vendor.cmake
              ${PROJECT_BINARY_DIR}/lastbit-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC)
