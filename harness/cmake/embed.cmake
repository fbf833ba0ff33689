# embed(TARGET FUNCTION NAME=FILE...) compiles files into TARGET, and defines mazegrade::FUNCTION() to list them.
function(embed target function)
  set(index 0)
  foreach(pair ${ARGN})
    string(REGEX MATCH "^([^=]+)=(.+)$" pair "${pair}")
    set(symbol ${function}_${index})
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${CMAKE_MATCH_2}\"\n${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND rows "      {\"${CMAKE_MATCH_1}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND files ${CMAKE_MATCH_2})
    math(EXPR index "${index} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cpp.in ${source} @ONLY)
  # Inside a larger unit it would lose its OBJECT_DEPENDS, and an edited file would stay out of the program.
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${files}" SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
