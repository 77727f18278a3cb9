target_sources(lastbit-tools-objects PRIVATE activations.c answer.c chunk.c oracle.c reference.c)
# The filter's loops must vectorise, and its sqrt need not set errno.
set_source_files_properties(chunk.c TARGET_DIRECTORY lastbit-tools-objects
                            PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno;-fno-trapping-math")
