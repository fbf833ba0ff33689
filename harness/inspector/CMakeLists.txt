# A program of its own, since a static one cannot load libclang. It travels inside mazegrade to other hosts, so
# it needs nothing from them but the C library. Only libclang's headers are needed to build it.
file(GLOB llvm_includes /usr/lib/llvm-*/include)
find_headers(clang clang-c/Index.h PATHS ${llvm_includes})

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(inspector ${sources})
target_include_directories(inspector PRIVATE ..)
target_link_libraries(inspector PRIVATE lib::clang ${CMAKE_DL_LIBS})
if(MAZEGRADE_IS_STATIC)
  target_link_options(inspector PRIVATE -static-libstdc++ -static-libgcc -s -Wl,--gc-sections,--exclude-libs,ALL)
endif()
