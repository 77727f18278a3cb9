# Defaults inside another project. They are plain variables, which end with our folders.

# With no build type CMake does not optimise, and the kernels would be 30 times slower. A level in
# the parent's own flags comes later, and wins.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    string(PREPEND CMAKE_C_FLAGS "${CMAKE_C_FLAGS_RELEASE} ")
endif()

# We install where the parent does. GNUInstallDirs would move the parent's own files, as from lib
# to lib64, by writing to the cache.
set(kinds BINDIR LIBDIR INCLUDEDIR)
set(defaults bin lib include)
foreach(kind default IN ZIP_LISTS kinds defaults)
    if(NOT CMAKE_INSTALL_${kind})
        set(CMAKE_INSTALL_${kind} ${default})
    endif()
    get_filename_component(CMAKE_INSTALL_FULL_${kind} ${CMAKE_INSTALL_${kind}} ABSOLUTE
                           BASE_DIR "${CMAKE_INSTALL_PREFIX}/")
endforeach()
set(CMAKE_INSTALL_DOCDIR share/doc/lastbit)
