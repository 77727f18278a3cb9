target_sources(lastbit-tools-objects PRIVATE
    fetch.c inputs.c list.c list_fields.c list_header.c list_rows.c list_text.c list_value.c
    tensors.c)
