add_subdirectory(probe)

file(GLOB sources CONFIGURE_DEPENDS *.cpp cli/*.cpp)
add_executable(cuda-wizard ${sources})
set_target_properties(cuda-wizard PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(cuda-wizard PRIVATE PROGRAM_VERSION="${PROJECT_VERSION}" APP_ID="${APP_ID}"
    IS_BUNDLED=$<BOOL:${BUNDLED}>
)
target_compile_options(cuda-wizard PRIVATE ${UNOPTIMISED})
target_link_libraries(cuda-wizard PRIVATE core ui fmt::fmt-header-only)
target_precompile_headers(cuda-wizard PRIVATE <QCoreApplication> <QDir> <QJsonObject> <QProcess> <QUrl> <fmt/format.h>)
qt_add_resources(cuda-wizard help PREFIX / FILES cli/completion.bash cli/manual.1.in)
add_dependencies(cuda-wizard cuda-wizard-probe)
install(TARGETS cuda-wizard)

add_custom_command(TARGET cuda-wizard POST_BUILD COMMAND cuda-wizard manual >manual COMMAND cuda-wizard completion >completion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/manual DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME cuda-wizard.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/completion
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME cuda-wizard
)
