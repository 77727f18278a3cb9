target_sources(lastbit-tools-objects PRIVATE
    apply.c box.c digest.c file_kind.c npy.c npy_header.c operands.c output.c plan.c replace.c
    safetensors.c safetensors_find.c safetensors_write.c shape.c tile.c transfer.c)
