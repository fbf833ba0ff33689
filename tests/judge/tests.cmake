add_dependencies(tests_judge mazegrade)
# The brute force is run far longer than it is compiled.
set_source_files_properties(judge/handout_answers.cpp judge/handout_rules.cpp judge/handout_text.cpp
  PROPERTIES COMPILE_OPTIONS -O1)
