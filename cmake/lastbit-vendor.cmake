# lastbit_cuda_vendor(TARGET OPS op... [TYPES type...] [HEADER name])
#
# Gives a target's CUDA code the functions lb_OP_TYPE_vendor, in a header that the build generates
# with the NVRTC of the project's own toolkit. The default type is f32, and the default header
# "lastbit_vendor.cuh".

# The build runs this file as a script. It writes nothing unless every piece succeeds.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    set(ENV{LASTBIT_NVRTC} "${NVRTC}")
    string(REPLACE "," ";" ops "${OPS}")
    string(REPLACE "," ";" types "${TYPES}")
    set(text "")
    foreach(type IN LISTS types)
        execute_process(COMMAND "${PROGRAM}" emit ${ops} --target cuda --mode vendor --type ${type}
                        OUTPUT_VARIABLE piece ERROR_VARIABLE cause RESULT_VARIABLE failed)
        if(failed)
            message(FATAL_ERROR "lastbit emit failed (${failed}): ${cause}")
        endif()
        string(APPEND text "${piece}")
    endforeach()
    file(WRITE "${OUTPUT}" "${text}")
    return()
endif()

function(lastbit_cuda_vendor target)
    cmake_parse_arguments(VENDOR "" "HEADER" "OPS;TYPES" ${ARGN})
    if(NOT VENDOR_OPS OR VENDOR_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR
                "Usage: lastbit_cuda_vendor(TARGET OPS op... [TYPES type...] [HEADER name])")
    endif()
    if(NOT TARGET lastbit::cli)
        message(FATAL_ERROR "lastbit_cuda_vendor needs the lastbit program; build lastbit with "
                            "-DLASTBIT_TOOLS=ON.")
    endif()
    find_package(CUDAToolkit REQUIRED)
    if(NOT CUDA_nvrtc_LIBRARY)
        message(FATAL_ERROR "lastbit_cuda_vendor needs NVRTC, which the CUDA toolkit in "
                            "${CUDAToolkit_BIN_DIR} lacks.")
    endif()
    if(NOT VENDOR_TYPES)
        set(VENDOR_TYPES f32)
    endif()
    if(NOT VENDOR_HEADER)
        set(VENDOR_HEADER lastbit_vendor.cuh)
    endif()
    list(JOIN VENDOR_OPS , ops)
    list(JOIN VENDOR_TYPES , types)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}-lastbit)
    add_custom_command(
        OUTPUT ${folder}/${VENDOR_HEADER}
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:lastbit::cli> -DNVRTC=${CUDA_nvrtc_LIBRARY}
                -DOPS=${ops} -DTYPES=${types} -DOUTPUT=${folder}/${VENDOR_HEADER}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS lastbit::cli ${CUDA_nvrtc_LIBRARY}
        COMMENT "Compiling CUDA's own functions into ${VENDOR_HEADER}"
        VERBATIM)
    # A target of its own, since the rule is visible only in the calling folder.
    string(MAKE_C_IDENTIFIER ${VENDOR_HEADER} name)
    add_custom_target(${target}-${name} DEPENDS ${folder}/${VENDOR_HEADER})
    add_dependencies(${target} ${target}-${name})
    target_include_directories(${target} PRIVATE ${folder})
endfunction()
