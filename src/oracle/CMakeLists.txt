target_sources(lastbit-tools-objects PRIVATE
    activations.c answer.c filtered.c oracle.c reference.c)
