target_sources(lastbit-tools-objects PRIVATE
    accelerator.c bytes.c checkpoints.c implementations.c scorer.c tensors.c)
