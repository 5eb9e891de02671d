#include "core/scripts/functions.h"

#include "core/base/files.h"
#include "core/base/lists.h"

namespace cw {
namespace {

QStringList packageScriptsOf(PackageTool tool)
{
    switch (tool) {
    case PackageTool::Apt:
        return {"packages", "restore", "apt", "dpkg"};
    case PackageTool::Dnf:
        return {"packages", "restore", "rpm", "dnf"};
    case PackageTool::Zypper:
        return {"packages", "restore", "rpm", "zypper"};
    case PackageTool::Pacman:
        return {"packages", "restore", "pacman"};
    case PackageTool::None:
        break;
    }
    return {};
}

} // namespace

QString functionsFor(std::optional<PackageTool> packageTool)
{
    QStringList files{"files", "json", "docker", "processes", "inventory", "undo", "format_1", "python", "compiler"};
    if (packageTool) {
        files << mapped(packageScriptsOf(*packageTool), [](const QString& name) { return "packages/" + name; })
              << "packages/key" << QStringList{"driver/module", "driver/runfile", "driver/secure_boot"};
    }
    // Each file's first line is for the linter.
    const auto textOf = [](const QString& name) { return builtInText("scripts/" + name + ".sh").section('\n', 1); };
    return "#!/bin/sh\nset -eu\nexport LC_ALL=C\n" + mapped(files, textOf).join('\n')
           + "\n[ $# -gt 0 ] || set -- undo_change \"$(dirname \"$0\")\"\n\"$@\"\n";
}

ProcessResult ask(const QStringList& words, const QStringList& input, std::optional<PackageTool> packageTool,
                  const std::stop_token& stop)
{
    return runProcess({QStringList{"sh", "-c", functionsFor(packageTool), "sh"} + words, input},
                      std::chrono::minutes(10), QProcessEnvironment::systemEnvironment(), stop);
}

} // namespace cw
