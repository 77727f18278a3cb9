target_sources(lastbit-tools-objects PRIVATE
    apply.c box.c checkpoint.c digest.c dtype.c file_kind.c json_walk.c npy.c npy_header.c npz.c
    operands.c output.c pickle.c plan.c replace.c safetensors.c safetensors_find.c
    safetensors_write.c shape.c shards.c tile.c transfer.c)
