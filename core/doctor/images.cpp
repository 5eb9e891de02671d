#include "core/doctor/images.h"

#include "core/advice/objections.h"
#include "core/advice/solver_input.h"
#include "core/base/tr.h"
#include "core/doctor/fixes.h"
#include "core/doctor/overview.h"
#include "core/doctor/rule.h"
#include "core/machine/describe.h"

namespace cw {
namespace {

struct Image {
    Version cuda;
    std::optional<FrameworkBuild> framework;
    bool checksDriver = false; ///< It sets NVIDIA_REQUIRE_CUDA.
};

Image imageOf(const Requirement& line, const Catalog& catalog)
{
    if (line.name == imageCuda)
        return {line.pinned().series(), {}, true};
    const FrameworkBuild* entry =
        findIn(catalog.frameworks, [&](const FrameworkBuild& any) { return any.packages.contains(line.name); });
    const Version named = cudaNamedIn(line.build);
    const QList<FrameworkBuild> builds =
        entry && line.pinned() ? catalog.frameworkFacts(entry->name, line.pinned()) : QList<FrameworkBuild>();
    const FrameworkBuild* build = findIn(builds, [&](const FrameworkBuild& any) { return named.covers(any.cuda); });
    return {named || !build ? named : build->cuda.series(), build ? std::optional(*build) : std::nullopt,
            line.line.text.contains("devel") || line.name != "torch"};
}

/// Empty where it suits them all.
QString objectionOfGpus(const Image& image, const QList<Gpu>& gpus, const Catalog& catalog)
{
    const Gpu* unfit = findIn(gpus, [&](const Gpu& gpu) {
        return image.framework ? !hasCodeFor(*image.framework, gpu)
                               : !bestTarget(catalog.cudaFacts(image.cuda).targets, gpu.capability);
    });
    return unfit ? Tr::tr("The Dockerfile's image has CUDA %1, and no code for the %2.")
                       .arg(image.cuda.text(), titleOf(*unfit))
                 : QString();
}

Finding findingOn(const Image& image, const DoctorInput& machine)
{
    using enum Finding::Severity;
    const QString cuda = image.cuda.text();
    const QList<Gpu> gpus = gpusThatCount(machine, machine.catalog, {});
    if (const QString objection = objectionOfGpus(image, gpus, machine.catalog); !objection.isEmpty())
        return {Warning,
                objection,
                {},
                Tr::tr("Start from another image. To see which CUDA suits this GPU, run: cuda-wizard recommend")};

    const Version newest = cudaOfDriver(machine);
    if (image.cuda <= newest)
        return {Note, Tr::tr("The Dockerfile's image has CUDA %1, which runs on this driver and GPU.").arg(cuda)};
    const bool isSameMajor = image.cuda.major() == newest.major();
    if (isSameMajor && !image.checksDriver)
        return {
            Note,
            Tr::tr(
                "The Dockerfile's image has CUDA %1, and the driver supports up to %2. It runs, but cannot load PTX code.")
                .arg(cuda, newest.text())};

    const bool hasGeForce =
        findIn(gpus, [](const Gpu& gpu) { return gpu.name.contains(QRegularExpression("GeForce|TITAN")); });
    const QString why =
        !hasGeForce   ? Tr::tr("It may still run on a data-centre or workstation GPU with a long-term driver branch.")
        : isSameMajor ? Tr::tr("On a GeForce, Docker's --gpus refuses it unless you set NVIDIA_DISABLE_REQUIRE=true.")
                      : Tr::tr("It cannot run on this driver.");
    return {
        Warning,
        Tr::tr("The Dockerfile's image has CUDA %1, but the driver supports only up to %2.").arg(cuda, newest.text())
            + ' ' + why,
        {},
        doctor::driverFix(machine,
                          doctor::byWizard(Tr::tr("Upgrade the driver"), {"install", "--driver", "--cuda", cuda},
                                           Tr::tr("Start from an image with an older CUDA, or run: %1")))};
}

} // namespace

Findings findingsOnImages(const Project& project, const DoctorInput& machine)
{
    if (!machine.driver || machine.gpus.isEmpty() || !project.image.line)
        return {};
    const Image image = imageOf(project.image, machine.catalog);
    Finding finding =
        image.cuda
            ? findingOn(image, machine)
            : Finding{.message = Tr::tr(
                          "The name of the Dockerfile's image does not say which CUDA it has, so it was not checked.")};
    finding.evidence = {Conclusion{project.image.line}.shown().citation()};
    finding.id = "project-image";
    return {finding};
}

} // namespace cw
