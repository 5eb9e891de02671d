#include "core/machine/machine_json.h"

#include "core/base/fields.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/machine/diagnostics/diagnostics_fields.h"

namespace cw {

constexpr int machineFormat = 1;

// clang-format off
void eachField(Gpu& it, auto field)
{
    field("id", it.id); field("address", it.address); field("name", it.name); field("known", it.known);
    field("architecture", it.architecture, nullIfEmpty); field("compute_capability", it.capability);
    field("first_driver_branch", it.firstBranch, nullIfEmpty); field("last_driver_branch", it.lastBranch, nullIfEmpty);
    field("needs_module", it.module); field("bound_to", it.boundTo, nullIfEmpty);
}
void eachField(Driver& it, auto field)
{
    field("version", it.version); field("loaded", it.loaded); field("module", it.module);
}
void eachField(Distribution& it, auto field)
{
    field("id", it.id); field("like", it.like); field("version", it.version); field("codename", it.codename);
    field("name", it.name);
}
void eachField(System& it, auto field)
{
    field("distribution", it.distribution); field("kernel", it.kernel); field("architecture", it.architecture);
    field("glibc", it.glibc); field("secure_boot", it.secureBoot); field("wsl", it.wsl); field("zlib", it.hasZlib);
    field("container", it.container); field("jetson", it.jetson); field("vgpu", it.vgpu); field("dgx", it.dgx);
    field("cloud", it.cloud, nullIfEmpty); field("free_space", it.freeSpace); field("memory", it.memory, nullIfEmpty);
    field("cores", it.cores, nullIfEmpty);
}
void eachField(Program& it, auto field)
{
    field("name", it.name); field("version", it.version); field("path", it.path); field("default", it.isDefault);
    field("venv", it.makesVenvs);
}
void eachField(Toolkit& it, auto field)
{
    field("version", it.version); field("home", it.home); field("default", it.isDefault); field("sysroot", it.sysroot);
}
void eachField(AddOnCopy& it, auto field)
{
    field("name", it.name); field("version", it.version); field("library", it.library); field("wheel", it.fromWheel);
    field("toolkit", it.toolkit, nullIfEmpty); field("environment", it.environment, nullIfEmpty);
}
void eachField(Framework& it, auto field)
{
    field("name", it.name); field("version", it.version); field("folder", it.folder); field("cuda", it.cuda);
    field("variant", it.variant, nullIfEmpty); field("brings_cuda", it.bringsCuda); field("python", it.python);
    field("environment", it.environment, nullIfEmpty); field("by_wizard", it.byWizard);
}
void eachField(DockerSettings& it, auto field)
{
    field("file", it.file); field("exists", it.exists); field("private", it.isPrivate);
    field("fault", it.fault, nullIfEmpty); field("keys", it.keys);
    field("runtime", it.hasRuntime); field("runtime_option", it.hasRuntimeOption);
    field("runtime_is_default", it.isRuntimeDefault); field("cdi", it.enablesCdi);
    field("systemd_cgroups", it.usesSystemdCgroups);
}

void eachField(ContainerEngine& it, auto field)
{
    field("kind", it.kind); field("version", it.version); field("program", it.program);
    field("socket", it.socket, nullIfEmpty); field("running", it.isRunning);
    field("predates_toolkit", it.predatesToolkit); field("settings", it.settings, nullIfEmpty);
}

void eachField(CdiFile& it, auto field)
{
    field("path", it.path); field("gone", it.gone); field("groups", it.hasGroups); field("needs_toolkit", it.needsToolkit);
}

void eachField(Containers& it, auto field)
{
    field("engines", it.engines); field("has_toolkit", it.hasToolkit); field("toolkit", it.toolkit);
    field("hook", it.hasHook); field("cdi_service", it.hasCdiService); field("cdi_flags", it.cdiFlags);
    field("service_cdi_file", it.serviceCdiFile);
    field("own_cdi_unit", it.hasOwnCdiUnit); field("cdi_files", it.cdiFiles);
    field("no_cgroups", it.noCgroups, nullIfEmpty); field("old_hook", it.oldHook, nullIfEmpty);
    field("lost_authority", it.lostAuthority, nullIfEmpty); field("selinux", it.enforcesSelinux);
}

void eachField(Machine& it, auto field)
{
    field("gpus", it.gpus); field("driver", it.driver); field("system", it.system); field("compilers", it.compilers);
    field("pythons", it.pythons); field("toolkits", it.toolkits); field("cudnns", it.cudnns); field("tools", it.tools);
    field("add_ons", it.otherAddOns); field("frameworks", it.frameworks); field("clues", it.diagnostics);
    field("containers", it.containers);
}
// clang-format on

namespace {

/// A machine that was saved without "containers" has the little that was known of them among its clues.
void readContainersFromClues(Containers& containers, const Entry& packaging)
{
    QString docker;
    packaging("docker", docker);
    packaging("container_toolkit", containers.hasToolkit);
    packaging("cdi_files", containers.cdiFiles);
    containers.hasHook = containers.hasToolkit;
    if (!docker.isEmpty())
        containers.engines.append(
            {.kind = docker.startsWith("/snap/") ? ContainerEngine::Kind::SnapDocker : ContainerEngine::Kind::Docker,
             .program = docker,
             .socket = "/var/run/docker.sock",
             .settings = {.file = "/etc/docker/daemon.json", .hasRuntime = containers.hasToolkit}});
}

} // namespace

QJsonObject toJson(const Machine& machine)
{
    QJsonObject json = stored(machine).toObject();
    json["format"] = machineFormat;
    if (!machine.diagnostics.wereRead)
        json["clues"] = QJsonValue();
    return json;
}

Result<Machine> machineFromJson(const QJsonObject& saved, const QString& origin)
{
    if (const Result<> format = checkFormat(saved, machineFormat, origin); !format)
        return format.error();
    const QString summary = Tr::tr("%1 is not a saved machine description.").arg(origin);
    const QString remedy = Tr::tr("Make one with: cuda-wizard detect --json");
    if (!saved["gpus"].isArray() || !saved["system"].isObject())
        return Error{summary, Tr::tr("It lacks \"gpus\" or \"system\"."), remedy};

    Machine machine{.system = {.architecture = "x86_64"}, .diagnostics = {.wereRead = saved["clues"].isObject()}};
    Faults faults;
    const Entry whole{saved, {}, &faults};
    whole.readInto(machine);
    if (!saved.contains("containers"))
        readContainersFromClues(machine.containers, whole["clues"]["packaging"]);
    if (!faults.invalid.isEmpty())
        return Error{summary, Tr::tr("The value of %1 is of the wrong type or form.").arg(faults.invalid.first()),
                     remedy};
    return machine;
}

Result<Machine> parseSavedMachine(const QByteArray& text, const QString& origin)
{
    const QString embedded =
        text.size() > maxJsonSize ? QString() : captured(R"(^\h*```json\s+(\{.*\})\s+```)", QString::fromUtf8(text));
    const Result<QJsonObject> json = parseJsonObject(embedded.isEmpty() ? text : embedded.toUtf8(), origin);
    return json ? machineFromJson(json->value("machine").toObject(*json), origin) : json.error();
}

} // namespace cw
