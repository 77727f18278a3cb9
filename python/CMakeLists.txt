# The Python package: NumPy ufuncs over liblastbit, and ctypes over the tools that need only libc.
# Where the rest of the tools are built, it has lastbit.check and the program too.
add_subdirectory(extension)
add_library(lastbit-lower SHARED)
target_link_libraries(lastbit-lower PRIVATE lastbit-lower-objects)
add_custom_target(lastbit-python)
add_dependencies(lastbit-python lastbit lastbit-cuda lastbit-lower lastbit-extension)
if(LASTBIT_TOOLS)
    add_dependencies(lastbit-python lastbit-tools lastbit-cli)
endif()

if(SKBUILD AND LASTBIT_TOOLS)
    # The tools take the lowering from liblastbit-lower, which has to load without MPFR, so that the
    # wheel holds it once. They call its internal functions too.
    set_property(TARGET lastbit-lower-objects PROPERTY C_VISIBILITY_PRESET default)
    set_property(TARGET lastbit-tools-objects PROPERTY INTERFACE_SOURCES)
    target_link_libraries(lastbit-tools PUBLIC lastbit-lower)
    set_property(TARGET lastbit-tools PROPERTY VERSION)
    set_property(TARGET lastbit-tools PROPERTY SOVERSION)
    set_property(TARGET lastbit-tools PROPERTY INSTALL_RPATH "$ORIGIN")
    set_property(TARGET lastbit-cli PROPERTY INSTALL_RPATH "$ORIGIN/../lib")
    install(TARGETS lastbit-tools DESTINATION lastbit/lib COMPONENT python)
    install(TARGETS lastbit-cli DESTINATION lastbit/bin COMPONENT python)
endif()
if(SKBUILD)
    # The wheel also holds the embedded headers once, in liblastbit-cuda.
    set_property(TARGET lastbit-header-objects PROPERTY C_VISIBILITY_PRESET default)
    set_property(TARGET lastbit-lower-objects
                 PROPERTY INTERFACE_SOURCES $<TARGET_OBJECTS:lastbit-runtime-objects>)
    target_link_libraries(lastbit-lower PUBLIC lastbit-cuda)
    # A wheel holds no links, so each library is one file, named as a linker expects.
    set_property(TARGET lastbit lastbit-cuda PROPERTY VERSION)
    set_property(TARGET lastbit lastbit-cuda PROPERTY SOVERSION)
    set_property(TARGET lastbit-lower PROPERTY INSTALL_RPATH "$ORIGIN")
    install(TARGETS lastbit lastbit-cuda lastbit-lower DESTINATION lastbit/lib COMPONENT python)
    install(DIRECTORY ../include/lastbit/ DESTINATION lastbit/include/lastbit COMPONENT python
            REGEX "/lastbit/(kernel|tools|tools\\.h)$" EXCLUDE)
    install(DIRECTORY ../kernel/ DESTINATION lastbit/include/lastbit/kernel COMPONENT python
            FILES_MATCHING PATTERN *.h)
    return()
endif()

# The same layout in links, for PYTHONPATH=build/python. A build in the source tree has no room
# for it.
if(EXISTS ${CMAKE_CURRENT_BINARY_DIR}/CMakeLists.txt)
    return()
endif()
set(package ${CMAKE_CURRENT_BINARY_DIR}/lastbit)
function(lastbit_link_into_package name original)
    get_filename_component(folder ${package} REALPATH)
    get_filename_component(original ${original} REALPATH)
    file(RELATIVE_PATH relative ${folder} ${original})
    file(CREATE_LINK ${relative} ${package}/${name} SYMBOLIC)
endfunction()

file(REMOVE_RECURSE ${package})
file(MAKE_DIRECTORY ${package} ${CMAKE_LIBRARY_OUTPUT_DIRECTORY} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(GLOB entries RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/lastbit CONFIGURE_DEPENDS
     lastbit/*.py lastbit/*.pyi lastbit/py.typed lastbit/*/__init__.py)
list(TRANSFORM entries REPLACE "/.*" "")
foreach(entry IN LISTS entries)
    lastbit_link_into_package(${entry} ${CMAKE_CURRENT_SOURCE_DIR}/lastbit/${entry})
endforeach()
lastbit_link_into_package(_extension.abi3.so ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/_extension.abi3.so)
lastbit_link_into_package(lib ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
lastbit_link_into_package(bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
lastbit_link_into_package(include ${PROJECT_SOURCE_DIR}/include)
