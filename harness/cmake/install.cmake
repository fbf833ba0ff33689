# What `cmake --install` and the Debian package hold. The program writes its own man page and completion.
include(GNUInstallDirs)

add_custom_command(TARGET mazegrade POST_BUILD VERBATIM
  COMMAND mazegrade manual > mazegrade.1
  COMMAND gzip -9nf mazegrade.1
  COMMAND mazegrade completion > completion.bash
  BYPRODUCTS mazegrade.1.gz completion.bash)

install(TARGETS mazegrade)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazegrade.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/completion.bash RENAME mazegrade
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The mazegrade project")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Builds students' maze solvers, runs them in a sandbox, and explains what is wrong.")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, make, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libclang1)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang, default-jdk-headless")
if(NOT MAZEGRADE_IS_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
