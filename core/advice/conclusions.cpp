// What the advice says of a project's lines.

#include "core/advice/candidates.h"
#include "core/advice/demands.h"
#include "core/base/tr.h"

namespace cw {
namespace {

QList<Conclusion> conclusionsOnPart(const FrameworkBuild& entry, const QList<Requirement>& lines)
{
    const QList<Requirement> own =
        filtered(linesAbout(entry, lines), [](const Requirement& any) { return bool(any.line); });
    if (!own.isEmpty()) {
        const Requirement best = std::ranges::min(own, {}, [](const Requirement& any) { return !any.pinned(); });
        const QString versions = best.pinned() ? best.pinned().text() : best.versions;
        return {{best.line, Tr::tr("The project needs %1.").arg(entry.title + ' ' + versions)}};
    }
    const Requirement* line = findIn(lines, [&](const Requirement& any) { return any.line && asksFor(any, entry); });
    return line ? QList<Conclusion>{{line->line, Tr::tr("The project needs %1.").arg(entry.title)}}
                : QList<Conclusion>();
}

} // namespace

QList<Conclusion> conclusionsOn(const std::optional<Stack>& stack, const SolverInput& input)
{
    const FrameworkWish& wish = input.wish.framework;
    if (!wish.project)
        return {};
    const bool isChosen = stack && stack->framework;
    const QList<Requirement>& lines =
        isChosen ? input.linesFor(stack->framework->python, stack->extra) : wish.project->requirements;
    QList<Conclusion> all;
    for (const QString& name : wish.names())
        all << conclusionsOnPart(input.catalog.framework(name), lines);

    const QList<CudaHint> hints = isChosen ? cudaHintsFor(*stack, input) : QList<CudaHint>();
    const CudaHint* met = findIn(hints, [&](const CudaHint& any) { return any.cuda.covers(stack->cuda.version); });
    if (const CudaHint hint = met ? *met : hints.value(0); hint.line)
        all.append({hint.line, Tr::tr("This line implies CUDA %1.").arg(hint.cuda.text())});
    for (const Requirement& line : lines) {
        const bool hasSpoken = findIn(all, [&](const Conclusion& any) { return any.line == line.line; });
        if (line.name == pythonName && !line.versions.isEmpty())
            all.append({line.line, Tr::tr("The project needs %1.")
                                       .arg("Python " + (line.pinned() ? line.pinned().text() : line.versions))});
        else if (line.name == imageCuda && !hasSpoken)
            all.append(
                {line.line,
                 hints.isEmpty()
                     ? Tr::tr("This line implies CUDA %1.").arg(line.pinned().series().text())
                     : Tr::tr(
                         "The container image does not determine the CUDA version, because the packages include their own CUDA.")});
    }
    if (const Requirement* pin = findIn(
            lines,
            [](const Requirement& any) { return any.name.startsWith("nvidia-") && isAboutCuda(any) && any.pinned(); });
        pin && isChosen)
        all.append(
            {pin->line,
             Tr::tr(
                 "This line and similar ones are ignored: NVIDIA's libraries are installed in the versions that %1 needs.")
                 .arg(stack->framework->title())});
    if (const Line line = lineThatCompiles(*wish.project, input.catalog))
        all.append({line, Tr::tr("This compiles CUDA code, so the project needs nvcc.")});
    return all;
}

QStringList projectWarnings(const Stack& stack, const SolverInput& input)
{
    if (!stack.framework || !input.wish.framework.project)
        return {};
    const auto at = [](const Line& line) { return Conclusion{line}.shown().citation(); };
    const auto departure = [&](const QString& taken, const Line& line) {
        return Tr::tr("The wizard chose %1, which is not what the project asks for in %2").arg(taken, at(line));
    };
    const QList<Requirement>& lines = input.linesFor(stack.framework->python, stack.extra);
    QStringList warnings;
    for (const FrameworkBuild& build : stack.builds()) {
        if (const Line line = lineAgainst(build, lines).line)
            warnings << departure(build.fullTitle(), line);
    }
    if (const Line line = lineAgainstPython(stack, input))
        warnings << departure("Python " + stack.framework->python.text(), line);

    const QString cuda = stack.cuda.version.series().text();
    const QList<Requirement> own = linesAbout(stack.framework->build, lines);
    const auto isForOther = [](const Requirement& any) {
        return !any.build.isEmpty() && any.condaSpec.isEmpty() && !cudaNamedIn(any.build);
    };
    if (const std::optional<CudaHint> hint = missedHintOf(stack, input);
        hint && !findIn(lines, [&](const Requirement& any) {
            return any.role == Requirement::Role::Image && any.line == hint->line;
        }))
        warnings
            << Tr::tr(
                   "The build for CUDA %1 was chosen because it suits this machine. The project asks for CUDA %2 in %3")
                   .arg(cuda, hint->cuda.text(), at(hint->line));
    else if (!own.isEmpty() && std::ranges::all_of(own, isForOther))
        warnings << departure(Tr::tr("the build for CUDA %1").arg(cuda), own.first().line);
    return warnings;
}

} // namespace cw
