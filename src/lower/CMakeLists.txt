include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

set(include_dir ${PROJECT_SOURCE_DIR}/include)
file(GLOB public RELATIVE ${include_dir} CONFIGURE_DEPENDS ${include_dir}/lastbit/*.h)
list(REMOVE_ITEM public lastbit/tools.h)
file(GLOB_RECURSE kernel RELATIVE ${include_dir} CONFIGURE_DEPENDS ${include_dir}/lastbit/kernel/*.h)
lastbit_embed(lbi_lastbit_headers TARGET lastbit-lower-objects BASE ${include_dir}
              FILES ${public} ${kernel})

target_sources(lastbit-lower-objects PRIVATE
    condition.c directive.c embedded.c emit.c flatten.c lowering.c outline.c target.c text.c
    ptx.c ptx_block.c ptx_fuse.c ptx_kernel.c ptx_module.c ptx_read.c)
# What runs a compiler. The devices use it too.
target_sources(lastbit-lower-objects PRIVATE
    ../device/library.c ../device/nvrtc.c ../device/nvrtc_open.c ../device/scratch.c
    ../device/source.c ../device/words.c)
