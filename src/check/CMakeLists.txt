include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

target_sources(lastbit-tools-objects PRIVATE
    batch.c bound_file.c cases.c cases_div.c cases_edges.c cases_f64.c cases_pow.c
    cases_search.c cases_sums.c check.c
    digest_files.c publish.c recipe.c request.c settle.c sweep_accelerator.c sweep_host.c trial.c)
target_sources(lastbit-tools-objects PRIVATE
    codec.c coherent.c course.c merge.c patterns.c probes.c probes_lanes.c probes_operands.c
    probes_threshold.c programs.c record_json.c shard.c shard_file.c)
# A sweep is only as fast as its vectorised loops, and the filter's sqrt need not set errno.
set_source_files_properties(batch.c digest_files.c TARGET_DIRECTORY lastbit-tools-objects
                            PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")

lastbit_embed(lbi_judge_headers BASE ${PROJECT_SOURCE_DIR}/src FILES
    check/maker.h check/peaks.h check/range.h check/steps.h diff/kernels.h diff/tally.h
    base/dialect.h check/arrays.h check/bound.h check/digest.h check/digest_kernels.h check/draws.h
    check/judge.h check/kernels.h check/layout.h check/mix.h check/plan.h check/samples.h
    check/samples_aimed.h check/samples_f64.h
    oracle/binade.h oracle/doubles.h oracle/encoding.h oracle/filter.h oracle/formulas.h
    oracle/question.h)

lastbit_embed(lbi_bound_texts BASE ${PROJECT_SOURCE_DIR}/catalog FILES fast.tsv)

set(digests_dir ${PROJECT_SOURCE_DIR}/tests/digests)
file(GLOB digests RELATIVE ${digests_dir} CONFIGURE_DEPENDS
     ${digests_dir}/*_f32 ${digests_dir}/*_f16 ${digests_dir}/*_bf16)
lastbit_embed(lbi_digest_texts BASE ${digests_dir} FILES ${digests})
