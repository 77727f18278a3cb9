# liblastbit: one build of the kernels per instruction set, and the choice among them.
find_package(Threads REQUIRED)
file(GLOB for_tensors CONFIGURE_DEPENDS ../base/error*.c ../base/sized.c ../tensor/*.c reduce/*.c layers/*.c matmul/*.c)
add_library(lastbit SHARED backend.c call.c f64/call.c conversions.c dispatch.c threads.c version.c
                           formula/run.c formula/steps.c memory.c random.c strided.c ${for_tensors})
set_source_files_properties(threads.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
add_library(lastbit::lastbit ALIAS lastbit)
target_include_directories(lastbit PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(lastbit PRIVATE m Threads::Threads)
# Its threads sleep in its code.
target_link_options(lastbit PRIVATE LINKER:-z,nodelete)
set_target_properties(lastbit PROPERTIES VERSION ${PROJECT_VERSION}
                                         SOVERSION ${PROJECT_VERSION_MAJOR})

# lastbit_objects(NAME SOURCE options...): compiles a source once more, into the library.
function(lastbit_objects name source)
    add_library(lastbit-${name} OBJECT ${source})
    target_include_directories(lastbit-${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
    target_compile_options(lastbit-${name} PRIVATE ${ARGN})
    target_sources(lastbit PRIVATE $<TARGET_OBJECTS:lastbit-${name}>)
endfunction()

# lastbit_groups(NAME SOURCE options...): the same for each group of the catalogue, and for the
# source of that name in f64/, with each group that has f64.
file(GLOB groups RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS groups/*.h f64/groups/*.h)
function(lastbit_groups name source)
    foreach(path ${groups})
        string(REGEX REPLACE "groups/.*" "" folder ${path})
        string(REPLACE / - type "${folder}")
        get_filename_component(group ${path} NAME_WE)
        set(part ${name}-${type}${group})
        lastbit_objects(${part} ${folder}${source} ${ARGN})
        target_compile_definitions(lastbit-${part} PRIVATE LBI_GROUP_HEADER="groups/${group}.h")
    endforeach()
endfunction()

set(kernel_options -DLBI_DEFAULT_FP_MODES -fno-math-errno)

# lastbit_sums(PATH options...): its sums, products and layers, which always use doubles.
function(lastbit_sums path)
    lastbit_objects(${path}-random random/blocks.c -DLBI_PATH=${path} ${kernel_options} ${ARGN})
    foreach(part add round extract)
        lastbit_objects(${path}-sum-${part} reduce/loops/${part}.c -DLBI_PATH=${path} -ULB_USE_FP64
                        ${kernel_options} ${ARGN})
    endforeach()
    lastbit_objects(${path}-matmul matmul/block/block.c -DLBI_PATH=${path} -ULB_USE_FP64
                    ${kernel_options} ${ARGN})
    lastbit_objects(${path}-power formula/power.c -DLBI_PATH=${path} -ULB_USE_FP64
                    ${kernel_options} ${ARGN})
    foreach(bits 32 64)
        lastbit_objects(${path}-layers-f${bits} layers/lanes/formulas.c -DLBI_PATH=${path}
                        -DLBI_WORKING_BITS=${bits} -ULB_USE_FP64 ${kernel_options} ${ARGN})
    endforeach()
endfunction()
lastbit_sums(portable)
lastbit_objects(sum-steps reduce/loops/steps.c -ULB_USE_FP64 ${kernel_options})

# lastbit_plain(PATH options...): its table of formula/plain.h, in C's own arithmetic. The options
# are in the order of those for vendor mode, below.
function(lastbit_plain path)
    lastbit_objects(${path}-plain formula/plain.c -DLBI_PATH=${path} -ffp-contract=off -fno-fast-math
                    -fno-lto -fno-math-errno -fno-trapping-math -fopenmp-simd
                    $<$<C_COMPILER_ID:Clang>:-Wno-pass-failed> ${ARGN})
endfunction()
lastbit_plain(portable)

# Unasked, GCC leaves the vectors of a stride one after the other, and each waits on its own steps.
set_source_files_properties(arrays.c PROPERTIES COMPILE_OPTIONS
                            "$<$<C_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")

# lastbit_simd(PATH options...): one instruction set's tables of path.h.
function(lastbit_simd path)
    lastbit_groups(${path} arrays.c -DLBI_PATH=${path} ${kernel_options} ${ARGN})
    lastbit_sums(${path} ${ARGN})
    lastbit_plain(${path} ${ARGN})
    lastbit_objects(${path} shared.c -DLBI_PATH=${path} ${kernel_options} ${ARGN})
endfunction()

# Vendor mode calls libm as written, whatever the build's flags: never folded, fused or vectorised.
# In the other order, clang 14 warns about the first two options after -ffast-math.
lastbit_groups(public public.c -ffp-contract=off -fno-fast-math -fno-builtin -fno-lto)

include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" LASTBIT_X86_64)
check_symbol_exists(__aarch64__ "" LASTBIT_AARCH64)

lastbit_groups(portable scalars.c -DLBI_PATH=portable -DLBI_PORTABLE ${kernel_options})
lastbit_objects(portable shared.c -DLBI_PATH=portable ${kernel_options})
if(LASTBIT_X86_64)
    # GCC clears and copies views with string instructions, which take a quarter of a short sum.
    target_compile_options(lastbit PRIVATE $<$<C_COMPILER_ID:GNU>:-mstringop-strategy=libcall>)
    # Short of registers, GCC 12 rebuilds integer constants in the loop, three instructions each.
    # This has it load them, which takes a quarter off the time of log.
    set(load_constants $<$<C_COMPILER_ID:GNU>:-mtune-ctrl=^inter_unit_moves_to_vec>)
    lastbit_groups(fused scalars.c -DLBI_PATH=fused ${kernel_options} -mavx2 -mfma
                   -falign-functions=64)
    lastbit_simd(avx2 -mavx2 -mfma -mf16c -DLBI_SIMD=256 ${load_constants})
    lastbit_simd(avx512 -mavx512f -mavx512dq -mavx512vl -mfma -mf16c -DLBI_SIMD=512)
elseif(LASTBIT_AARCH64)
    lastbit_groups(fused scalars.c -DLBI_PATH=fused ${kernel_options})
    lastbit_simd(neon -DLBI_SIMD=128)
endif()
