# The reference solvers are compiled in, so that a test can put thousands of mazes to them.
set(references ${PROJECT_SOURCE_DIR}/reference/turns/maze.cpp ${PROJECT_SOURCE_DIR}/reference/walls/maze_solver.cpp)
set_source_files_properties(${references} reference/walls_answer.cpp PROPERTIES COMPILE_OPTIONS "-O2;-pedantic")
target_sources(tests_reference PRIVATE ${references})
target_include_directories(tests_reference PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/cases/walls/provided)
add_dependencies(tests_reference mazegrade)
