# lastbit_embed(TARGET SYMBOL FOLDER patterns...)
#
# Builds text files into a target of the calling folder, as `const lbi_text_file SYMBOL[]`
# (lib/base/embedded.h). Each keeps its path from FOLDER as its name.
function(lastbit_embed target symbol folder)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
    file(GLOB files RELATIVE ${folder} CONFIGURE_DEPENDS ${patterns})
    list(TRANSFORM files PREPEND ${folder}/ OUTPUT_VARIABLE paths)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_write.cmake)
    # The list is a file of its own, so that dropping a name also rebuilds the table.
    set(names ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.names)
    file(CONFIGURE OUTPUT ${names} CONTENT "${files}")
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DBASE=${folder} -DNAMES=${names}
                -DOUTPUT=${output} -P ${script}
        DEPENDS ${script} ${names} ${paths}
        COMMENT "Embedding ${symbol}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
