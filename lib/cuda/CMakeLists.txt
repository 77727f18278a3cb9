# liblastbit-cuda, and what the tools share with it. It opens CUDA's libraries at run time.
find_package(Threads REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
include_directories(${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/lib)

file(GLOB for_compiling CONFIGURE_DEPENDS ../compile/*.c)
add_library(lastbit-runtime-objects OBJECT ${for_compiling} driver.c ../base/embedded.c
            ../base/error.c ../base/library.c ../base/words.c)

add_library(lastbit-header-objects OBJECT)
set(include_dir ${PROJECT_SOURCE_DIR}/include)
file(GLOB public RELATIVE ${include_dir} CONFIGURE_DEPENDS ${include_dir}/lastbit/*.h)
list(REMOVE_ITEM public lastbit/tools.h)
file(GLOB_RECURSE kernel RELATIVE ${include_dir} CONFIGURE_DEPENDS
     ${include_dir}/lastbit/kernel/*.h)
lastbit_embed(lastbit-header-objects lbi_lastbit_headers ${include_dir} ${public} ${kernel})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/driver\\.c$")
add_library(lastbit-cuda SHARED ${sources} ../tensor/view.c)
add_library(lastbit::cuda ALIAS lastbit-cuda)
file(GLOB_RECURSE texts RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/sources CONFIGURE_DEPENDS sources/*)
lastbit_embed(lastbit-cuda lbi_gpu_sources ${CMAKE_CURRENT_SOURCE_DIR}/sources ${texts})
target_link_libraries(lastbit-cuda PUBLIC lastbit
                      PRIVATE lastbit-runtime-objects lastbit-header-objects Threads::Threads
                              ${CMAKE_DL_LIBS})
# Its backends last as long as the process.
target_link_options(lastbit-cuda PRIVATE LINKER:-z,nodelete)
set_target_properties(lastbit-cuda PROPERTIES VERSION ${PROJECT_VERSION} EXPORT_NAME cuda
                      SOVERSION ${PROJECT_VERSION_MAJOR} INSTALL_RPATH "$ORIGIN")
