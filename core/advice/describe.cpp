#include "core/advice/describe.h"

#include "core/base/json.h"
#include "core/base/language.h"
#include "core/base/tr.h"

namespace cw {
namespace {

QString frameworkTitle(const FrameworkChoice& framework)
{
    return QString("%1 (%2)").arg(framework.title(),
                                  framework.fromSource ? Tr::tr("from source") : framework.variant());
}

QString driverText(const DriverChoice& driver)
{
    const QString branch = QString::number(driver.branch);
    if (!driver.changes())
        return driver.action == DriverAction::Keep ? Tr::tr("Keep %1").arg(branch) : Tr::tr("No change");
    return (driver.action == DriverAction::Install ? Tr::tr("Install %1, %2") : Tr::tr("Replace with %1, %2"))
        .arg(branch, titleOf(*driver.module));
}

QString containersText(const ContainerChoice& choice)
{
    const QString title = titleOf(Product::Containers, choice.version);
    const std::array texts{Tr::tr("No change"), Tr::tr("Keep %1").arg(title), Tr::tr("Install %1").arg(title),
                           Tr::tr("Upgrade %1").arg(title)};
    return texts.at(size_t(choice.action));
}

QString partText(const Stack& stack, const Version& version, bool kept, bool isInEnvironment)
{
    return isInEnvironment
               ? version.text() + ", " + sourceInEnvironment(stack)
               : (kept ? Tr::tr("Keep %1 in %2") : Tr::tr("Install %1 into %2")).arg(version.text(), stack.home);
}

QJsonObject partToJson(const FrameworkBuild& build)
{
    return {{"name", build.name}, {"version", build.version.text()}, {"variant", build.variant}};
}

QJsonObject conclusionToJson(const Conclusion& conclusion)
{
    const Line line = conclusion.shown();
    return {{"file", line.file}, {"line", line.number}, {"text", line.text}, {"conclusion", conclusion.sentence}};
}

/// Without a stack the same fields are there, as nulls.
QJsonObject stackToJson(const std::optional<Stack>& chosen)
{
    const Stack stack = chosen.value_or(Stack());
    const DriverChoice& driver = stack.driver;
    QJsonValue framework;
    if (stack.framework) {
        // An application stands for the part that it runs on.
        const FrameworkBuild& base = stack.framework->build;
        const FrameworkBuild shown = base.kind == FrameworkBuild::Kind::Part ? stack.lead() : base;
        framework = QJsonObject{{"name", shown.name},
                                {"version", shown.version.text()},
                                {"variant", stack.framework->variant()},
                                {"python", stack.framework->python.text()}};
    }
    return {{"cuda", orNull(stack.cuda.version)},
            {"cudnn", orNull(stack.cudnn() ? stack.cudnn()->version : Version())},
            {"add_ons", toJsonArray(stack.addOns,
                                    [](const AddOnChoice& any) {
                                        return QJsonObject{{"name", any.name}, {"version", any.version.text()}};
                                    })},
            {"system_toolkit", stack.hasToolkit()},
            {"home", orNull(stack.home)},
            {"route", orNull(stack.addsToolkit() || stack.route == Route::Conda ? nameOf(stack.route) : QString())},
            {"driver", QJsonObject{{"action", nameOf(driver.action)},
                                   {"branch", orNull(driver.branch)},
                                   {"route", orNull(driver.changes() ? nameOf(driver.route) : QString())},
                                   {"module", orNull(driver.module ? nameOf(*driver.module) : QString())}}},
            {"containers", stack.containers ? QJsonObject{{"action", nameOf(stack.containers->action)},
                                                          {"installed", orNull(stack.containers->version)}}
                                            : QJsonValue()},
            {"framework", framework},
            {"parts", toJsonArray(stack.builds(), partToJson)}};
}

} // namespace

QString titleOf(const Stack& stack)
{
    if (stack.containers && !stack.hasToolkit() && !stack.hasEnvironment())
        return titleOf(Product::Containers, {});
    QStringList parts{titleOf(Product::Cuda, stack.cuda.version)};
    parts << mapped(stack.addOns, &AddOnChoice::title);
    if (stack.framework)
        parts.prepend(frameworkTitle(*stack.framework));
    return (mapped(stack.companions, &FrameworkBuild::fullTitle) + parts).join(", ");
}

QString englishTitleOf(const Stack& stack)
{
    return inEnglish([&] { return titleOf(stack); });
}

QString sourceInEnvironment(const Stack& stack)
{
    return !stack.framework || stack.framework->variant() == condaVariant ? Tr::tr("from conda-forge")
                                                                          : Tr::tr("inside the wheels");
}

QList<Fact> describe(const Stack& stack)
{
    QList<Fact> facts{{Tr::tr("Driver"), driverText(stack.driver)}};
    if (stack.hasToolkit() || stack.hasCudnnInEnvironment())
        facts.append({"CUDA", partText(stack, stack.cuda.version, stack.keepsToolkit, !stack.hasToolkit())});
    for (const AddOnChoice& addOn : stack.addOns) {
        facts.append({addOn.label, addOn.packaged ? Tr::tr("Install %1 as packages").arg(addOn.version.text())
                                                  : partText(stack, addOn.version, addOn.isKept,
                                                             stack.isInEnvironment(addOn.name))});
    }
    if (const std::optional<FrameworkChoice>& framework = stack.framework) {
        const QString form = framework->isInstalled ? Tr::tr("Keep %1 on Python %2") : Tr::tr("%1 on Python %2");
        facts.append(
            {framework->build.kind == FrameworkBuild::Kind::Application ? Tr::tr("Application") : Tr::tr("Framework"),
             form.arg(frameworkTitle(*framework), framework->python.text())});
    }
    for (const FrameworkBuild& build : stack.companions) {
        const QString form = !build.program.isEmpty()                                     ? Tr::tr("Prepare for %1")
                             : stack.framework->isInstalled && !stack.framework->getsMore ? Tr::tr("Keep %1")
                                                                                          : Tr::tr("Install %1");
        facts.append({build.kind == FrameworkBuild::Kind::Framework ? Tr::tr("Framework") : Tr::tr("Application"),
                      form.arg(build.program.isEmpty() ? build.fullTitle() : build.title)});
    }
    if (stack.containers)
        facts.append({Tr::tr("Containers"), containersText(*stack.containers)});
    return facts;
}

QJsonObject toJson(const Recommendation& recommendation)
{
    QJsonObject json = stackToJson(recommendation.stack);
    json["possible"] = recommendation.stack.has_value();
    json["gpus"] = QJsonArray::fromStringList(mapped(recommendation.gpus, &Gpu::id));
    json["reasons"] = QJsonArray::fromStringList(recommendation.reasons);
    json["warnings"] = QJsonArray::fromStringList(recommendation.warnings + recommendation.workarounds);
    json["project"] = QJsonValue();
    if (const std::optional<Project>& project = recommendation.project) {
        json["project"] = QJsonObject{{"path", orNull(project->path)},
                                      {"extra", orNull(recommendation.stack.value_or(Stack()).extra)},
                                      {"conclusions", toJsonArray(recommendation.conclusions, conclusionToJson)},
                                      {"passed_over", toJsonArray(project->passedOver, conclusionToJson)}};
    }
    json["nearest"] = recommendation.nearest ? stackToJson(recommendation.nearest) : QJsonValue();
    return json;
}

QString whereToGet(const FrameworkBuild& build)
{
    const QString form =
        build.recipe == FrameworkBuild::Recipe::Driver
            ? Tr::tr("The wizard does not install %1 itself. Once the driver works, get it from %2")
            : Tr::tr(
                "The wizard does not install %1 itself. Clone %2 and, in this environment, run: pip install -r requirements.txt");
    return form.arg(build.title, build.program.toString());
}

} // namespace cw
