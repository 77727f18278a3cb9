# The folders "installed", "mpi" and "opencl" are projects of their own.
add_executable(lastbit-demo demo.c)
target_link_libraries(lastbit-demo PRIVATE lastbit::tools)
