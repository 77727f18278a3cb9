lastbit_c_test(flatten SOURCES test_flatten.c LIBRARIES lastbit-tools-objects)
lastbit_c_test(lower_api SOURCES test_api.c LIBRARIES lastbit-tools-objects)
lastbit_c_test(ptx_block SOURCES test_ptx_block.c LIBRARIES lastbit-tools-objects)

add_executable(write_answers write_answers.c)
target_link_libraries(write_answers PRIVATE lastbit-tools-objects)
set_target_properties(write_answers PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                               ${PROJECT_BINARY_DIR}/tests/bin)
