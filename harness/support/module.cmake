file(GLOB_RECURSE assets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/cases/* ${PROJECT_SOURCE_DIR}/ci/templates/* ${PROJECT_SOURCE_DIR}/harness/*/assets/*
  ${PROJECT_SOURCE_DIR}/reference/*)
list(TRANSFORM assets REPLACE "^(.+)$" "\\1=${PROJECT_SOURCE_DIR}/\\1")
embed(support embedded_assets ${assets})

set_source_files_properties(support/version.cpp PROPERTIES COMPILE_DEFINITIONS
  "MAZEGRADE_VERSION=\"${PROJECT_VERSION}\";MAZEGRADE_IS_STATIC=$<BOOL:${MAZEGRADE_IS_STATIC}>")
