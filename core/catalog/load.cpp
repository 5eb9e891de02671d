// From the files in resources/catalog to a Catalog. This is also their format: a field that is not read here is
// refused.

#include "core/base/fields.h"
#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/catalog/catalog.h"

namespace cw {

constexpr FieldRule checksum{.form = "[0-9a-f]{64}"};
constexpr FieldRule processor{true, "x86_64|aarch64"};

// clang-format off
void eachField(DriverNeed& it, auto field) { field("linux", it.onLinux, required); field("windows", it.onWindows); }
void eachField(PackedProgram& it, auto field)
{
    field("path", it.path, required); field("offset", it.offset, required); field("size", it.size, required);
}
void eachField(Runfile& it, auto field)
{
    field("url", it.url, required); field("sha256", it.sha256, checksum); field("size", it.size);
    field("packed", it.packed);
}
void eachField(GpuTable::Kind& it, auto field)
{
    field("architecture", it.facts.architecture); field("capability", it.facts.capability);
    field("firstBranch", it.facts.firstBranch); field("lastBranch", it.facts.lastBranch);
    field("module", it.facts.module); field("devices", it.names, required);
}
void eachField(DriverBranch& it, auto field)
{
    field("branch", it.number, required); field("newest", it.newest); field("modules", it.modules, required);
    field("maintained", it.maintained); field("newestKernel", it.newestKernel); field("runfile", it.runfile);
}
void eachField(FrameworkBuild& it, auto field)
{
    field("version", it.version, required); field("variant", it.variant, required); field("cuda", it.cuda, required);
    field("cudnn", it.cudnn); field("cudnnFixed", it.cudnnFixed); field("bringsCuda", it.bringsCuda);
    field("python", it.python, required); field("minGpu", it.minGpu, required); field("binaries", it.binaries);
    field("ptx", it.ptx); field("sourceMinGpu", it.sourceMinGpu); field("untested", it.untested);
    field("maxCuda", it.maxCuda); field("maxCudnn", it.maxCudnn); field("needsNvcc", it.needsNvcc);
    field("hostVersions", it.hostVersions, {!it.host.isEmpty()}); field("onlyThisVersion", it.onlyThisVersion);
    field("driver", it.leastDriver);
}
void eachField(FrameworkRule& it, auto field)
{
    field("versions", it.versions); field("cuda", it.cuda); field("variant", it.variant);
    for (const char* key : {"requirements", "pins", "index", "links", "cudnnPackage", "condaBuild", "condaPackage",
                            "binaries", "defects", "gigabytes", "repository", "bazel", "buildRequirements",
                            "maxBuildGlibc", "archiveUrl", "archiveSha256", "hermetic", "libraries", "beside",
                            "extras", "own", "replaces", "tied", "partners", "wheel", "abi", "usualCuda", "module", "check"})
        field(key, it.fields[key]);
}
void eachField(Family& it, auto field)
{
    field("name", it.name, required); field("tool", it.tool, required); field("drivers", it.drivers, required);
    field("needsEpel", it.needsEpel); field("bootTools", it.bootTools, required); field("key", it.moduleKey.secret);
    field("certificate", it.moduleKey.certificate); field("compiler", it.compiler); field("zlib", it.zlib, required);
    field("pythonHeaders", it.pythonHeaders); field("build", it.forBuilds, required);
    field("samples", it.forSamples, required);
}
void eachField(DistributionFacts& it, auto field)
{
    field("family", it.family, required); field("release", it.release); field("own", it.ownBranches);
    field("serverOnly", it.serverBranches); field("repository", it.repository); field("nvidia", it.nvidiaBranches);
    field("toolkits", it.toolkits); field("keyring", it.keyringChecksum, checksum); field("key", it.key);
}
void eachField(CudaLibrary& it, auto field)
{
    field("wheel", it.wheel, required); field("conda", it.conda, required); field("computes", it.computes);
    field("numberedAsCuda", it.isNumberedAsCuda); field("isOwnProduct", it.isOwnProduct);
}
void eachField(WheelFacts& it, auto field)
{
    field("name", it.name, required); field("versions", it.versions); field("opens", it.opens);
    field("optional", it.optional);
}
void eachField(ContainerToolkitFacts& it, auto field)
{
    field("repository", it.repository, required); field("key", it.key, {true, "[0-9A-F]{40}"});
    field("oldestSafe", it.oldestSafe, required); field("newest", it.newest, required);
    field("packages", it.packages, required); field("alternative", it.alternative, required);
}

void eachField(PeakRates& it, auto field)
{
    field("from", it.from, required); field("fp32", it.plain); field("tensor", it.tensor);
    field("geforce", it.geforceTensor);
}

namespace {

void readCuda(Catalog& catalog, const Entry& file, const Entry& runfileFile)
{
    QString architecture;
    runfileFile("architecture", architecture, processor);
    const Entry runfiles = runfileFile["releases"].open();
    for (const Entry& series : file["series"].items()) {
        CudaRelease shared;
        series.open()("series", shared.version, required); series("targets", shared.targets, required);
        series("maxGcc", shared.maxGcc, required); series("safeGcc", shared.safeGcc, required);
        series("maxClang", shared.maxClang); series("minGlibc", shared.minGlibc); series("maxGlibc", shared.maxGlibc);
        series("floor", shared.leastDriver);
        for (const Entry& row : series["releases"].items()) {
            CudaRelease release = shared;
            row.readInto(release.fullDriver); row("version", release.version, required); row("maxGcc", release.maxGcc);
            row["version"].require(shared.version.covers(release.version)
                                   && (catalog.cuda.isEmpty() || release.version < catalog.cuda.last().version));
            release.safeGcc = std::min(release.maxGcc, release.safeGcc);
            release.leastDriver = shared.leastDriver.onLinux ? shared.leastDriver : release.fullDriver;
            runfiles(release.version.text(), release.runfiles);
            for (Runfile& runfile : release.runfiles)
                runfile.architecture = architecture;
            catalog.cuda << release;
        }
    }
}

void readAddOn(Catalog& catalog, const QString& name, const Entry& file)
{
    AddOn addOn{name};
    Version manifestsFrom;
    QString looseFilesFor;
    QString wheel;
    QMap<QString, DriverNeed> drivers;
    file("title", addOn.title, required); file("licence", addOn.licence, required); file("drivers", drivers);
    file("needsAllLibraries", addOn.needsAllLibraries); file("allReduces", addOn.allReduces);
    const Entry source = file["source"].open();
    const Entry files = file["files"].open();
    const Entry version = file["version"].open();
    source("component", addOn.component, required); source("manifestsFrom", manifestsFrom);
    source("looseFilesFor", looseFilesFor, {bool(manifestsFrom), processor.form});
    source("wheel", wheel); source("wheelFolder", addOn.wheelFolder, {!wheel.isEmpty()});
    source("debs", addOn.debs); source("rpms", addOn.rpms);
    files("library", addOn.library, {true, R"(lib\w+\.so)"}); files("headers", addOn.headers, {true, R"((\w+\.h ?)+)"});
    files("pattern", addOn.files, required); files("except", addOn.othersFiles);
    version("macros", addOn.versionMacros, {true, R"(\w+ \w+ \w+)"}); version("number", addOn.numberFunction);
    version("stores", addOn.storingFunction);
    version("property", addOn.propertyFunction, {addOn.numberFunction.isEmpty() && addOn.storingFunction.isEmpty()});
    catalog.addOns.insert(name == cudnnName ? 0 : catalog.addOns.size(), addOn);

    QList<AddOnBuild>& builds = catalog.addOnBuilds[name];
    for (const Entry& release : file["releases"].items()) {
        AddOnBuild shared{name, addOn.title};
        release.open()("version", shared.version, required); release("avoid", shared.untested);
        release["version"].require(builds.isEmpty() || shared.version < builds.last().version);
        shared.hasManifest = shared.version >= manifestsFrom;
        shared.architecture = shared.hasManifest ? QString() : looseFilesFor;
        for (const Entry& row : release["builds"].items()) {
            AddOnBuild& build = builds.emplace_back(shared);
            row.open()("cuda", build.cuda, required); row("oldestCuda", build.oldestCuda); row("file", build.file);
            row("gpus", build.gpus, required); row("libraryFolder", build.libraryFolder, {.form = R"([\d.]+)"});
            row("sha256", build.checksums, checksum); row("sha256AfterLogin", build.checksums, checksum);
            build.wheel = QString(wheel).replace("{cuda}", build.cuda.first(1).text());
            build.leastDriver = drivers[build.cuda.first(1).text()];
        }
    }
    file["releases"].require(!builds.isEmpty());
}

void readFramework(QMap<int, QList<FrameworkBuild>>& byRank, const QString& name, const Entry& file)
{
    FrameworkBuild shared{name};
    int rank = 0;
    file("title", shared.title, required); file("rank", rank, required); file("rules", shared.rules, required);
    file("architecture", shared.architecture, processor); file("changesWithinSeries", shared.changesWithinSeries);
    file("kind", shared.kind); file("recipe", shared.recipe); file("packages", shared.packages);
    file("impliedBy", shared.impliedBy); file("extensions", shared.extensions); file("host", shared.host);
    file("program", shared.program);
    for (const Entry& row : file["builds"].items())
        row.readInto(byRank[rank].emplace_back(shared));
}

/// `open` gives a file of the catalog by its name.
void readTables(Catalog& catalog, const auto& open)
{
    const Entry gpus = open("gpus");
    gpus("kinds", catalog.gpus.kinds, required); gpus("virtual", catalog.gpus.virtualIds);
    const Entry drivers = open("drivers");
    drivers("architecture", catalog.driverArchitecture, processor); drivers("branches", catalog.drivers, required);
    const Entry libraries = open("libraries");
    libraries("libraries", catalog.libraries.families); libraries("wheels", catalog.libraries.wheels);
    const Entry tools = open("tools");
    tools("architecture", catalog.toolArchitecture, processor); tools("micromamba", catalog.micromamba, required);
    tools("uv", catalog.uv, required); tools("bazel", catalog.bazels);
    open("containers").readInto(catalog.containerToolkit);
    open("peaks")("rates", catalog.peaks, required);
    open("families")("families", catalog.families, required);

    const Entry distributions = open("distributions");
    distributions("architecture", catalog.repositoryArchitecture, processor);
    for (const Entry& row : distributions["releases"].items()) {
        row.readInto(catalog.distributions.emplace_back());
        row["family"].require(mapped(catalog.families, &Family::name).contains(catalog.distributions.last().family));
    }
    const Entry components = open("components");
    components("required", catalog.components.required); components("ownFolder", catalog.components.ownFolder);
    for (const QString& set : namesOf<ComponentSet>())
        components(set, catalog.components.sets.emplace_back(), required);
}
// clang-format on

} // namespace

Result<Catalog> loadCatalog(const QString& folder)
{
    Faults faults;
    std::optional<Error> unreadable;
    const auto open = [&](const QString& name) {
        const Result<QJsonObject> json = readJsonObject(joinPath(folder, name + ".json"));
        unreadable = unreadable || json ? unreadable : json.error();
        return Entry(Entry{json ? *json : QJsonObject(), name + ".json: ", &faults}.open());
    };
    const auto namesIn = [&](const QString& part) {
        return mapped(QDir(joinPath(folder, part)).entryInfoList({"*.json"}), &QFileInfo::completeBaseName);
    };

    Catalog catalog;
    const Entry head = open("catalog");
    catalog.date = QDate::fromString(head["date"].json.toString(), Qt::ISODate);
    head["date"].require(catalog.date.isValid());
    head["format"].require(head["format"].json == 1);
    readTables(catalog, open);
    readCuda(catalog, open("cuda"), open("runfiles"));
    for (const QString& name : namesIn("add-ons"))
        readAddOn(catalog, name, open("add-ons/" + name));
    QMap<int, QList<FrameworkBuild>> byRank;
    for (const QString part : {"frameworks", "applications"}) {
        for (const QString& name : namesIn(part))
            readFramework(byRank, name, open(part + '/' + name));
    }
    for (const QList<FrameworkBuild>& builds : std::as_const(byRank))
        catalog.frameworks << builds;
    for (const FrameworkBuild& build : catalog.newestBuilds()) {
        if (catalog.framework(build.host).name != build.host)
            faults.invalid << "applications/" + build.name + ".json: host";
    }

    const QStringList sentences =
        mapped(faults.invalid, [](const QString& place) { return Tr::tr("%1 is missing or not valid.").arg(place); })
        + mapped(faults.unknown, [](const QString& place) { return Tr::tr("%1 is unknown.").arg(place); });
    if (unreadable || !sentences.isEmpty())
        return unreadable.value_or(Error{Tr::tr("The catalog is damaged."), sentences.mid(0, 10).join('\n')});
    return catalog;
}

} // namespace cw
