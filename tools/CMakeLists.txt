# liblastbit-tools, as two object libraries, which tests of internals link directly. A folder
# includes only from those before it in these lists; tests/layout checks that.
set(lowering_folders base ptx compile emit) # these need only libc
set(other_folders watch device isolate oracle tensor inputs sampling sweep check diff eval bench
                  reduce scan table report)

find_package(Threads REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
set(here ${CMAKE_CURRENT_SOURCE_DIR})

function(lastbit_tool_objects name)
    list(TRANSFORM ARGN APPEND /*.c OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_library(${name} OBJECT ${sources})
endfunction()

lastbit_tool_objects(lastbit-lower-objects ${lowering_folders})
target_sources(lastbit-lower-objects PRIVATE ../lib/base/sized.c)
# An object library's files reach only what links it directly.
set(from_lib $<TARGET_OBJECTS:lastbit-runtime-objects> $<TARGET_OBJECTS:lastbit-header-objects>)
target_sources(lastbit-lower-objects INTERFACE ${from_lib})
target_include_directories(lastbit-lower-objects PUBLIC ${here} ${PROJECT_SOURCE_DIR}/lib)
target_link_libraries(lastbit-lower-objects PUBLIC lastbit Threads::Threads m ${CMAKE_DL_LIBS})

lastbit_embed(lastbit-lower-objects lbi_llvm_sources ${PROJECT_SOURCE_DIR}
              lib/cpu/modes.h tools/emit/sources/libm.h)
if(NOT LASTBIT_TOOLS)
    return()
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(MPFR REQUIRED IMPORTED_TARGET mpfr)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
lastbit_tool_objects(lastbit-tools-objects ${other_folders})
target_link_libraries(lastbit-tools-objects PUBLIC lastbit-lower-objects lastbit-cuda PkgConfig::MPFR
                                                   PkgConfig::JANSSON PkgConfig::LIBZIP)
target_sources(lastbit-tools-objects INTERFACE $<TARGET_OBJECTS:lastbit-lower-objects>)
# A sweep is only as fast as its vectorised loops, and the filter's sqrt need not set errno.
set_source_files_properties(oracle/chunk.c sweep/batch.c sweep/digest_files.c
                            PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")

# What the devices compile at run time.
lastbit_embed(lastbit-tools-objects lbi_device_sources ${here} base/dialect.h device/sources/*)
lastbit_embed(lastbit-tools-objects lbi_bench_sources ${here}
              base/dialect.h base/mix.h bench/sources/* device/sources/storage.inc)
lastbit_embed(lastbit-tools-objects lbi_judge_headers ${here}
    base/dialect.h base/mix.h diff/kernels.h diff/tally.h
    oracle/arrays.h oracle/binade.h oracle/digest.h oracle/doubles.h oracle/encoding.h
    oracle/filter.h oracle/formulas.h oracle/question.h
    sampling/draws.h sampling/layout.h sampling/maker.h sampling/plan.h sampling/range.h
    sampling/samples*.h
    sweep/bound.h sweep/digest_kernels.h sweep/judge.h sweep/kernels.h sweep/peaks.h sweep/steps.h)

lastbit_embed(lastbit-tools-objects lbi_bound_texts ${PROJECT_SOURCE_DIR}/catalog fast.tsv)
lastbit_embed(lastbit-tools-objects lbi_digest_texts ${PROJECT_SOURCE_DIR}/tests/digests
              *_f32 *_f16 *_bf16)
lastbit_embed(lastbit-tools-objects lbi_report_sources ${here}/report/sources *)

add_library(lastbit-tools SHARED)
add_library(lastbit::tools ALIAS lastbit-tools)
target_link_libraries(lastbit-tools PUBLIC lastbit PRIVATE lastbit-tools-objects)
set_target_properties(lastbit-tools PROPERTIES VERSION ${PROJECT_VERSION}
                                               SOVERSION ${PROJECT_VERSION_MAJOR} EXPORT_NAME tools)
