include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

target_sources(lastbit-tools-objects PRIVATE
    cases.c cases_div.c cases_edges.c cases_pow.c check.c digest_files.c settle.c
    sweep_accelerator.c sweep_host.c trial.c)
# Digests are only as fast as their two vectorised loops, and the filter's sqrt need not set errno.
set_source_files_properties(digest_files.c sweep_host.c TARGET_DIRECTORY lastbit-tools-objects
                            PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")

lastbit_embed(lbi_judge_headers BASE ${PROJECT_SOURCE_DIR}/src FILES
    base/dialect.h check/digest.h check/digest_kernels.h check/judge.h check/kernels.h
    check/layout.h check/mix.h check/plan.h check/samples.h oracle/binary32.h oracle/filter32.h)

set(digests_dir ${PROJECT_SOURCE_DIR}/tests/digests)
file(GLOB digests RELATIVE ${digests_dir} CONFIGURE_DEPENDS ${digests_dir}/*_f32)
lastbit_embed(lbi_digest_texts BASE ${digests_dir} FILES ${digests})
