#include "core/base/lists.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/machine/readers.h"

namespace cw {
namespace {

/// What pip and conda have left of one folder of packages. No framework is imported for it.
class Metadata
{
public:
    Metadata(const SystemView& view, const PackageFolder& folder)
        : m_view(view)
        , m_folder(folder)
        , m_wheels(namesIn(folder.path))
        , m_conda(folder.environment.isEmpty() ? QString() : namesIn(folder.environment + "/conda-meta"))
    {
    }

    QList<Framework> frameworks() const
    {
        const QList<Framework> all{orCondas(pytorch(), "torch", "pytorch"),
                                   orCondas(tensorflow(), "tensorflow", "tensorflow-base"),
                                   orCondas(jax(), "jaxlib", "jaxlib")};
        return filtered(all, [](const Framework& any) { return bool(any.version); });
    }

private:
    QString namesIn(const QString& folder) const { return mapped(m_view.list(folder), fileNameOf).join('\n'); }
    bool has(const QString& pattern) const { return !captured("^(" + pattern + ')', m_wheels).isEmpty(); }

    /// From a name such as "torch-2.5.1+cu124.dist-info".
    Framework found(const QString& name, const QString& distribution) const
    {
        return {.name = name,
                .version = Version(captured('^' + distribution + R"(-(\d+(\.\d+)*).*-info$)", m_wheels)),
                .folder = m_folder.path,
                .bringsCuda = has("nvidia_cudnn_cu") || !captured(R"(^(cudnn)-\d)", m_conda).isEmpty(),
                .environment = m_folder.environment,
                .python = m_folder.python};
    }

    /// conda-forge builds for other GPUs than the makers do, and names the CUDA in a build such as "cuda129_py312".
    Framework orCondas(Framework framework, const QString& distribution, const QString& package) const
    {
        const QString digits = captured('^' + package + R"(-[\d.]+-cuda(\d{3}))", m_conda);
        const QString info = captured("^(" + distribution + R"(-\d.*-info)$)", m_wheels);
        const QString installer = m_view.text(joinPath(m_folder.path, info) + "/INSTALLER").trimmed();
        if (!digits.isEmpty() && (installer.isEmpty() || installer == "conda")) {
            framework.variant = condaVariant;
            framework.cuda = Version(digits.first(2) + '.' + digits.last(1));
            framework.bringsCuda = true;
        }
        return framework;
    }

    Framework pytorch() const
    {
        Framework torch = found("pytorch", "torch");
        const QString built = m_view.text(m_folder.path + "/torch/version.py");
        const QString tag = captured(R"(^torch-[^+]*\+([a-z]+\d*))", m_wheels);
        const Version named(captured(R"(^cu(\d+)\d$)", tag) + '.' + tag.right(1));
        torch.cuda = named ? named : Version(captured(R"(^cuda\b[^=]*= *['"]([\d.]+))", built)).series();
        torch.variant = torch.cuda                         ? "cu" + QString(torch.cuda.text()).remove('.')
                        : built.isEmpty() && tag.isEmpty() ? QString()
                                                           : cpuVariant;
        torch.bringsCuda = !torch.isCpuOnly();
        return torch;
    }

    Framework tensorflow() const
    {
        Framework flow = found("tensorflow", "tensorflow(?:_gpu|_cpu)?");
        const QString built = m_view.text(m_folder.path + "/tensorflow/python/platform/build_info.py")
                              + m_view.text(m_folder.path + "/tensorflow_core/python/platform/build_info.py");
        const QString isCudaBuild = captured(R"(is_cuda_build\W+(True|False))", built);
        // Until 2.1, but for 1.15, the plain name was that of the CPU build.
        const bool isNamedCpu =
            has("tensorflow_cpu-")
            || (!has("tensorflow_gpu-") && flow.version < Version{2, 1} && flow.version.minor() != 15);
        flow.bringsCuda &= flow.looksIntoWheels() || !captured(R"(^(cudnn|cudatoolkit)-\d)", m_conda).isEmpty();
        flow.cuda = Version(captured(R"(\bcuda_version(?:_number)?\W+(\d+\.\d+))", built));
        flow.variant = (isCudaBuild.isEmpty() ? isNamedCpu : isCudaBuild == "False") ? cpuVariant
                       : flow.bringsCuda                                             ? "and-cuda"
                                                                                     : "gpu";
        return flow;
    }

    Framework jax() const
    {
        Framework jax = found("jax", "jax");
        jax.cuda = Version(captured(R"(^(?:jax_|jaxlib-.*[+-])cuda(\d\d))", m_wheels + '\n' + m_conda));
        jax.variant = jax.cuda ? "cuda" + jax.cuda.text() : cpuVariant;
        return jax;
    }

    const SystemView& m_view;
    PackageFolder m_folder;
    QString m_wheels;
    QString m_conda;
};

} // namespace

bool isEnvironment(const SystemView& view, const QString& home)
{
    return view.exists(home + "/pyvenv.cfg") || view.exists(home + "/conda-meta");
}

QList<PackageFolder> packageFoldersIn(const SystemView& view, const QStringList& homes)
{
    QList<PackageFolder> folders;
    QStringList seen;
    for (const QString& home : homes) {
        for (const QString& python : view.list(home + "/lib", "python*") + view.list(home + "/lib64", "python*")) {
            // Conda links python3.1 to python3.12, and venv lib64 to lib.
            const QString real = view.resolve(python);
            if (seen.contains(real) || !view.linkTarget(python).isEmpty())
                continue;
            seen << real;
            for (const QString& path : view.list(python, "*-packages"))
                folders.append({path, isEnvironment(view, home) ? home : QString(),
                                Version(captured(R"(^python(\d\.\d+))", fileNameOf(python)))});
        }
    }
    return folders;
}

QString homeFolderOf(const SystemView& view)
{
    return view.isLive() ? view.variable("HOME") : view.list("/home").value(0, "/root");
}

QString configurationFolderOf(const SystemView& view)
{
    const QString chosen = view.variable("XDG_CONFIG_HOME");
    return QDir::cleanPath(chosen.startsWith('/') ? chosen : homeFolderOf(view) + "/.config");
}

QString activeEnvironment(const SystemView& view)
{
    // A virtual environment is activated on top of conda's.
    for (const char* name : {"VIRTUAL_ENV", "CONDA_PREFIX"}) {
        if (const QString home = view.variable(name); !home.isEmpty())
            return home;
    }
    // Container images often activate theirs by the PATH alone.
    const QStringList folders = view.variable("PATH").split(':', Qt::SkipEmptyParts);
    const QString* first = findIn(folders, [&](const QString& folder) { return view.exists(folder + "/python3"); });
    const QString home = first ? parentOf(QDir::cleanPath(*first)) : QString();
    return home.startsWith('/') && isEnvironment(view, home) ? home : QString();
}

QStringList usualPythonHomes(const SystemView& view)
{
    const QString home = homeFolderOf(view);
    QStringList places =
        mapped(view.lines(home + "/.conda/environments.txt"), [](const Line& line) { return line.text.trimmed(); });
    for (const char* conda :
         {"miniforge3", "mambaforge", "miniconda3", "anaconda3", "micromamba", ".conda", ".local/share/mamba"})
        places << joinPath(home, conda) << view.list(joinPath(home, conda) + "/envs");
    places << view.list(home + "/.venvs") << view.list(home + "/.virtualenvs");
    for (const QString& project : view.isLive() ? QStringList{QDir::currentPath(), home} : QStringList{home})
        places << project + "/.venv" << project + "/venv" << view.list(project + "/.pixi/envs");
    // The wizard's own are unfinished while a folder of that name lies beside them.
    places.removeIf([&](const QString& place) {
        return !place.startsWith('/') || !isEnvironment(view, place) || view.exists(place + ".unfinished");
    });

    QStringList homes{"/usr", "/usr/local", activeEnvironment(view), view.variable("CONDA_PREFIX"), home + "/.local"};
    homes.removeAll(QString());
    return mapped(homes + places, QDir::cleanPath);
}

QList<Framework> readFrameworks(const SystemView& view, const QStringList& homes)
{
    QList<Framework> frameworks;
    for (const PackageFolder& folder : packageFoldersIn(view, homes)) {
        // An upgrade of the system can take the Python from under an environment.
        const QString python = folder.environment + "/bin/python";
        if (folder.environment.isEmpty() || view.exists(python) || !view.isTaken(python))
            frameworks += Metadata(view, folder).frameworks();
    }
    return frameworks;
}

bool canMakeVenvs(const SystemView& view, const Program& python)
{
    const QString home = parentOf(parentOf(view.resolve(python.path)));
    const QString module = "/python" + python.version.text() + "/ensurepip/__init__.py";
    return view.exists(home + "/lib" + module) || view.exists(home + "/lib64" + module);
}

std::optional<Program> readPython(const SystemView& view, const QString& path)
{
    Program python{.name = "python", .path = view.isFolder(path) ? path + "/bin/python" : path};
    const QString home = parentOf(parentOf(python.path));
    const QString real = fileNameOf(view.resolve(python.path));
    python.version = Version(captured(R"(^python(\d\.\d+))", real));
    if (!python.version && real.startsWith("python"))
        python.version = Version(captured(R"(^version\w*\s*=\s*(\d\.\d+))", view.text(home + "/pyvenv.cfg")));
    python.makesVenvs = canMakeVenvs(view, python);
    python.environment = isEnvironment(view, home) ? home : QString();
    for (const PackageFolder& folder : packageFoldersIn(view, {python.environment.isEmpty() ? "/nowhere" : home}))
        python.wheelCuda =
            std::max(python.wheelCuda,
                     captured(R"(/nvidia_\w+_cu(\d\d)-[^/]*$)", view.list(folder.path, "*-info").join('\n')).toInt());
    return python.version ? std::optional(python) : std::nullopt;
}

} // namespace cw
