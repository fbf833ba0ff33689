# A program of its own, since a static one cannot load libclang. It travels inside mazegrade to other hosts, so
# it needs from them only glibc and libgcc, old or new.
# Only libclang's headers are needed to build it.
file(GLOB llvm_includes /usr/lib/llvm-*/include)
find_headers(clang clang-c/Index.h PATHS ${llvm_includes})

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(inspector ${sources})
target_include_directories(inspector PRIVATE ..)
target_link_libraries(inspector PRIVATE lib::clang ${CMAKE_DL_LIBS})
if(MAZEGRADE_IS_STATIC)
  target_sources(inspector PRIVATE old_glibc/stand_ins.cpp)
  target_compile_options(inspector PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/old_glibc/versions.hpp)
  # GNU ld asks for no symbol that only discarded code used. An old glibc keeps dlopen in libdl.
  target_link_options(inspector PRIVATE -fuse-ld=bfd -static-libstdc++ -s -Wl,--gc-sections,--exclude-libs,ALL
    -Wl,--push-state,--no-as-needed,-l:libdl.so.2,--pop-state)
endif()
