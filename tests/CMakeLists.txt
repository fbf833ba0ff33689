find_package(Catch2 QUIET)
if(NOT Catch2_FOUND)
  message(WARNING "Catch2 was not found, so the tests will not be built.")
  return()
endif()
include(Catch)

# Tests are compiled without optimisation, since compiling them takes longer than running them.
file(GLOB kit_sources CONFIGURE_DEPENDS kit/*.cpp)
add_library(test_kit STATIC ${kit_sources})
target_include_directories(test_kit PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(test_kit PUBLIC -O0)
target_link_libraries(test_kit PUBLIC Catch2::Catch2 lib::json suite PRIVATE intake)
set_source_files_properties(kit/workspace.cpp PROPERTIES COMPILE_DEFINITIONS
  "PROJECT_FOLDER=\"${PROJECT_SOURCE_DIR}\";BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\"")
set(skip_status 4)
target_compile_definitions(test_kit PRIVATE SKIP_STATUS=${skip_status})

# Each folder with *_test.cpp files becomes the program tests_FOLDER. It links the module of that name, if any.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_sources REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder ${folders})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(tests_${folder} ${sources})
  target_link_libraries(tests_${folder} PRIVATE test_kit $<TARGET_NAME_IF_EXISTS:${folder}>)
  include(${folder}/tests.cmake OPTIONAL)
  catch_discover_tests(tests_${folder} TEST_PREFIX "${folder}: "
    PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE ${skip_status} LABELS ${folder})
endforeach()

# ci/fuzz builds and runs these.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source ${fuzz_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(fuzz_${name} PRIVATE course marking)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
