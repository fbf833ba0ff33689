add_subdirectory(inspector)
embed(requirements embedded_inspector inspector=${CMAKE_CURRENT_BINARY_DIR}/inspector/inspector)
add_dependencies(requirements inspector)
