target_compile_definitions(tests_kits PRIVATE CMAKE_COMMAND="${CMAKE_COMMAND}" CPACK_COMMAND="${CMAKE_CPACK_COMMAND}")
add_dependencies(tests_kits mazegrade on_host)
