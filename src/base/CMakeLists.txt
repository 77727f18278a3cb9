target_sources(lastbit-lower-objects PRIVATE catalog.c error.c sized.c workers.c)
