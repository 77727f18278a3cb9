# lastbit_embed(SYMBOL [TARGET target] BASE folder FILES names...)
#
# Builds text files into the tools library as `const lbi_text_file SYMBOL[]` (src/lower/embedded.h).
# Each is read from folder/name and keeps its name.
function(lastbit_embed symbol)
    cmake_parse_arguments(EMBED "" "TARGET;BASE" "FILES" ${ARGN})
    if(NOT EMBED_TARGET)
        set(EMBED_TARGET lastbit-tools-objects)
    endif()
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_write.cmake)
    # The list is a file of its own, so that dropping a name also rebuilds the table.
    set(names ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.names)
    file(CONFIGURE OUTPUT ${names} CONTENT "${EMBED_FILES}")
    list(TRANSFORM EMBED_FILES PREPEND ${EMBED_BASE}/ OUTPUT_VARIABLE paths)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DBASE=${EMBED_BASE} -DNAMES=${names}
                -DOUTPUT=${output} -P ${script}
        DEPENDS ${script} ${names} ${paths}
        COMMENT "Embedding ${symbol}"
        VERBATIM)
    # The rule above is visible only in the calling folder, and the library is defined in another.
    add_custom_target(embed-${symbol} DEPENDS ${output})
    add_dependencies(${EMBED_TARGET} embed-${symbol})
    target_sources(${EMBED_TARGET} PRIVATE ${output})
    set_source_files_properties(${output} TARGET_DIRECTORY ${EMBED_TARGET}
                                PROPERTIES GENERATED ON)
endfunction()
