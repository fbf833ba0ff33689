include(cmake/embed.cmake)

# A module is a folder. It may include only the modules that it USES; ci/lint holds it to that.
function(module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/assets/")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${name} PRIVATE -ffunction-sections -fdata-sections)
  target_link_libraries(${name} PUBLIC ${module_USES} PRIVATE ${module_LIBRARIES})
  include(${name}/module.cmake OPTIONAL)
endfunction()

module(support USES lib::fmt Threads::Threads LIBRARIES lib::boost lib::nettle lib::utf8proc)
module(maze USES support)
module(judge USES maze)
module(mistakes USES judge)
module(model USES judge)
module(suite USES model LIBRARIES lib::yaml)
module(intake USES support LIBRARIES lib::archive lib::yaml)
module(gradebook USES intake)
module(sandbox USES model LIBRARIES lib::boost lib::seccomp)
module(compile USES sandbox)
module(run USES sandbox)
module(requirements USES compile run)
module(feedback USES requirements mistakes intake)
module(report USES model LIBRARIES lib::json lib::mustache)
module(grade USES feedback)
module(audit USES grade)
module(results USES intake report LIBRARIES lib::json)
module(classroom USES grade gradebook results)
module(kits USES suite)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(mazegrade ${cli_sources})
target_link_libraries(mazegrade PRIVATE audit classroom kits lib::cli11)
# The runner throws before main, when a static program finds its handlers only through --eh-frame-hdr.
target_link_options(mazegrade PRIVATE -Wl,--gc-sections,--build-id,--eh-frame-hdr $<$<CONFIG:Release>:-s>
  $<$<BOOL:${MAZEGRADE_IS_STATIC}>:-static>)
# The commands' files all use the same private names, so they cannot be read as one unit.
set_target_properties(mazegrade PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin UNITY_BUILD OFF)

include(cmake/install.cmake)
