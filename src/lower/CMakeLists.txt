include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

set(include_dir ${PROJECT_SOURCE_DIR}/include)
file(GLOB public RELATIVE ${include_dir} CONFIGURE_DEPENDS ${include_dir}/lastbit/*.h)
list(REMOVE_ITEM public lastbit/tools.h)
file(GLOB_RECURSE kernel RELATIVE ${include_dir} CONFIGURE_DEPENDS ${include_dir}/lastbit/kernel/*.h)
lastbit_embed(lbi_lastbit_headers TARGET lastbit-lower-objects BASE ${include_dir}
              FILES ${public} ${kernel})
lastbit_embed(lbi_llvm_sources TARGET lastbit-lower-objects BASE ${PROJECT_SOURCE_DIR}/src
              FILES cpu/modes.h lower/sources/libm.h)

target_sources(lastbit-lower-objects PRIVATE
    call.c emit.c lowering.c target.c text.c
    condition.c directive.c embedded.c flatten.c outline.c
    ptx.c ptx_block.c ptx_fuse.c ptx_kernel.c ptx_module.c ptx_parameters.c ptx_read.c ptx_writer.c
    clang.c llvm.c llvm_tidy.c)
# What runs a compiler. The devices use it too.
target_sources(lastbit-lower-objects PRIVATE
    ../device/library.c ../device/nvrtc.c ../device/nvrtc_open.c ../device/process.c
    ../device/scratch.c ../device/source.c ../device/words.c)
