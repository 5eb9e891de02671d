add_folders(ui)
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_compile_options(ui PRIVATE ${UNOPTIMISED})
target_link_libraries(ui PUBLIC core Qt6::Widgets PRIVATE Qt6::DBus)
target_precompile_headers(ui PRIVATE
    <QBoxLayout> <QDir> <QFutureWatcher> <QJsonArray> <QJsonObject> <QLabel> <QProcess> <QPushButton>
    <QtConcurrentRun> <QUrl> <QWizard> <stop_token>
)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(ui look PREFIX / BASE ${resources} FILES ${icons} ${resources}/fonts/chinese.otf)
