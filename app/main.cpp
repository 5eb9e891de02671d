#include "app/bundle.h"
#include "app/cli/commands.h"
#include "core/actions/carry_out.h"
#include "core/base/language.h"
#include "ui/widgets/language_box.h"
#include "ui/wizard.h"

#include <QApplication>
#include <QDir>

#include <clocale>
#include <filesystem>

#include <unistd.h>

namespace {

constexpr std::array displayVariables{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"};
char** originalArguments = nullptr;

/// Qt aborts when a display is named but cannot be opened, as after a dropped SSH forwarding. Start again without it.
void fallBackToTerminal(QtMsgType type, const QMessageLogContext&, const QString& message)
{
    if (type == QtWarningMsg)
        cw::Console::complain(message);
    if (type != QtFatalMsg)
        return;
    for (const char* variable : displayVariables)
        qunsetenv(variable);
    ::execv("/proc/self/exe", originalArguments);
}

/// Qt gets none of the user's arguments.
template <typename Application>
std::unique_ptr<Application> makeApplication()
{
    // Qt finds its plug-ins, and the wizard its probe, from the first. The user's is the AppImage's name.
    static std::string program = std::filesystem::read_symlink("/proc/self/exe");
    // The bundle has no desktop's own plug-in, so file dialogs and the colour scheme come through the portal.
    static std::string option = "-platformtheme";
    static std::string theme = "xdgdesktopportal";
    static std::array arguments{program.data(), option.data(), theme.data()};
    static int count = cw::isBundled ? int(arguments.size()) : 1;

    const cw::BundleEnvironment environment;
    return std::make_unique<Application>(count, arguments.data());
}

std::unique_ptr<QCoreApplication> makeWindowApplication(char** argv)
{
    originalArguments = argv;
    qInstallMessageHandler(fallBackToTerminal);
    auto application = makeApplication<QApplication>();
    qInstallMessageHandler(nullptr);
    QGuiApplication::setDesktopFileName(APP_ID);
    return application;
}

int showWindow(const cw::Invocation& invocation)
{
    cw::Wish wish = invocation.wish;
    wish.consent.isUnattended = false;
    cw::Wizard wizard({invocation.sources, wish, invocation.files, invocation.banner, invocation.chosenPrefix});
    wizard.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("cuda-wizard");
    QCoreApplication::setApplicationVersion(PROGRAM_VERSION);
    cw::useNetworkSettings();
    // A batch job's TMPDIR often outlives its folder.
    if (const QFileInfo folder(QDir::tempPath()); !folder.isDir() || !folder.isWritable())
        qunsetenv("TMPDIR");

    QStringList arguments;
    for (int index = 0; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);
    const cw::Frontend frontend = cw::frontendFor(arguments);
    const bool hasWindow =
        frontend == cw::Frontend::Window && !std::ranges::all_of(displayVariables, qEnvironmentVariableIsEmpty);
    const auto application = hasWindow ? makeWindowApplication(argv) : makeApplication<QCoreApplication>();
    if (frontend == cw::Frontend::ForPrograms)
        std::setlocale(LC_MESSAGES, "C");
    else
        cw::useLanguage(hasWindow ? cw::LanguageBox::remembered() : cw::languageFor());

    const cw::Result<cw::Catalog> catalog = cw::loadCatalog();
    const cw::Result<cw::Invocation> invocation = catalog ? cw::parseInvocation(arguments, *catalog) : catalog.error();
    if (invocation && hasWindow)
        return showWindow(*invocation);
    cw::Console console(arguments.contains("--json"));
    return console.finish(invocation ? cw::runCommand(*invocation, console) : invocation.error());
}
