# find_package(lastbit) defines lastbit::lastbit, lastbit::cuda and, if the tools were built,
# lastbit::tools, lastbit::cli and the function lastbit_cuda_vendor.
include("${CMAKE_CURRENT_LIST_DIR}/lastbit-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/lastbit-vendor.cmake")
