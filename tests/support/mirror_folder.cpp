#include "tests/support/mirror_folder.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/base/version.h"
#include "tests/support/sandbox.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace cw::test {
namespace {

/// Packs the trees that it is given, and writes their manifest.
class Release
{
public:
    Release(const QString& mirror, const QString& product, QString version, QString suffix)
        : m_folder(mirror + '/' + product + "/redist")
        , m_version(std::move(version))
        , m_suffix(std::move(suffix))
    {
    }

    QString treeOf(const QString& component) const { return m_scratch.filePath(component + "-archive"); }

    /// `script` runs in the component's top folder first.
    void add(const QString& component, const char* script, const QStringList& arguments = {},
             const QString& variant = {})
    {
        const QString path = QString("%1/linux-x86_64/%1-%2-archive%3").arg(component, m_version, m_suffix);
        const QString archive = joinPath(m_folder, path);
        sh(R"(mkdir -p "$1" && cd "$1" && echo "Terms of $2" >LICENSE && shift 2 && sh -ec "$@")",
           QStringList{treeOf(component), component, script, "sh"} + arguments);
        const QString checksum =
            sh(R"(mkdir -p "${2%/*}" && tar -caf "$2" -C "${1%/*}" "${1##*/}" && rm -r "$1" && sha256sum <"$2")",
               {treeOf(component), archive});

        const QJsonObject entry{{"relative_path", path},
                                {"sha256", checksum.left(64)},
                                {"size", QString::number(QFileInfo(archive).size())}};
        m_manifest[component] = QJsonObject{
            {"version", m_version}, {"linux-x86_64", variant.isEmpty() ? entry : QJsonObject{{variant, entry}}}};
        QFile manifest(m_folder + "/redistrib_" + m_version + ".json");
        if (!manifest.open(QIODevice::WriteOnly) || manifest.write(QJsonDocument(m_manifest).toJson()) < 0)
            qFatal("%s", qPrintable(manifest.errorString()));
    }

private:
    QString m_folder;
    QString m_version;
    QString m_suffix;
    QTemporaryDir m_scratch;
    QJsonObject m_manifest;
};

void addSmallToolkit(const QString& mirror, const QString& version, int padding)
{
    const QStringList arguments{version, QString::number(padding)};
    Release release(mirror, "cuda", version, ".tar.xz");
    release.add("cuda_nvcc", R"(mkdir bin; sed "s/VERSION/$1/" "$2" >bin/nvcc; chmod 755 bin/nvcc)",
                {version, SOURCE_FOLDER "/tests/support/stand-in-nvcc"});
    release.add("cuda_crt", "mkdir -p include/crt; : >include/crt/host_config.h");
    release.add("libnvvm", "mkdir -p nvvm/lib64; echo stand-in >nvvm/lib64/libnvvm.so.4");
    release.add(
        "cuda_cudart",
        R"(mkdir -p include lib/stubs; echo stand-in >include/cuda_runtime.h; echo stand-in | tee lib/stubs/libcuda.so >lib/libcudart_static.a
                   echo stand-in >"lib/libcudart.so.$1"; ln -s "libcudart.so.$1" lib/libcudart.so; chmod 600 include/*)",
        arguments);
    release.add("libcublas", R"(mkdir lib; head -c "$2" /dev/urandom >lib/libcublas_static.a)", arguments);
    release.add("libcufft", R"(mkdir lib; head -c "$2" /dev/urandom >lib/libcufft_static.a)", arguments);
    release.add("nsight_systems", "mkdir bin; echo stand-in >bin/nsys");
    release.add("nvidia_driver", "mkdir lib; echo stand-in >lib/libcuda.so.580.95.05");
}

void addSmallCudnn(const QString& mirror, const QString& version, const QString& variant, int padding)
{
    Release release(mirror, "cudnn", version, ".tar.xz");
    writeCudnnTree(release.treeOf("cudnn"), version, "lib");
    release.add("cudnn", R"(head -c "$1" /dev/urandom >lib/libcudnn_static.a)", {QString::number(padding)}, variant);
}

void writeRealMirror(const QString& folder)
{
    // Not compressed, which would take minutes.
    Release cuda(folder, "cuda", "13.0.2", ".tar");
    cuda.add("cuda_nvcc", R"(cp -a "$1/bin" .)", {realToolkit()});
    cuda.add("cuda_crt", R"(mkdir include; cp -a "$1/include/crt" include)", {realToolkit()});
    cuda.add("libnvvm", R"(cp -a "$1/nvvm" .)", {realToolkit()});
    cuda.add("cuda_cudart",
             R"(mkdir include lib; cp -a "$1"/include/* include; rm -r include/crt include/cudnn*
                cp -a "$1"/lib64/libcudart* "$1"/lib64/libcudadevrt.a "$1"/lib64/libculibos.a lib)",
             {realToolkit()});
    Release(folder, "cudnn", "9.19.0", ".tar")
        .add("cudnn", R"(mkdir include lib; cp -a "$1"/include/cudnn* include; cp -a "$1"/lib64/libcudnn* lib)",
             {realToolkit()}, "cuda13");
}

} // namespace

void writeCudnnTree(const QString& top, const QString& version, const QString& libraryFolder)
{
    sh(R"(mkdir -p "$1/include" "$1/$2" && cd "$1"
          LC_ALL=C sed "s/libcudnn\.so\.9/libcudnn.so.$4/" "$3" | install /dev/stdin "$2/libcudnn.so.$4.$5.$6"
          ln -s "libcudnn.so.$4.$5.$6" "$2/libcudnn.so.$4"; ln -s "libcudnn.so.$4" "$2/libcudnn.so"
          case $4 in
          8) parts='ops_infer ops_train cnn_infer cnn_train adv_infer adv_train' ;;
          9) parts='graph ops cnn adv heuristic engines_precompiled engines_runtime_compiled' ;;
          esac
          for part in ${parts-}; do ln -s "libcudnn.so.$4.$5.$6" "$2/libcudnn_$part.so.$4"; done
          : >include/cudnn.h; [ "$4" -ge 8 ] && header=cudnn_version.h || header=cudnn.h
          printf '#define CUDNN_MAJOR %s\n#define CUDNN_MINOR %s\n#define CUDNN_PATCHLEVEL %s\n' "$4" "$5" "$6" >"include/$header")",
       QStringList{top, libraryFolder, BUILD_FOLDER "/tests/cudnn-double/libcudnn.so.9"} + version.split('.'));
}

QString writeRunfile(const QString& folder, const QString& name)
{
    // Only an installer has a driver's version in its name.
    const QString patch = name.contains(QRegularExpression(R"(_\d{3}\.\d+)")) ? QString() : name;
    const QString version =
        captured(R"(^cuda_(\d+\.\d+\.\d+))", name).replace(QRegularExpression(R"(^10\.2\..$)"), "10.2.89");
    sh(R"(mkdir -p "$2" && sed "s/^version=0/version=$4/; s/^patch=/&$5/" "$1" >"$2/$3")",
       {SOURCE_FOLDER "/tests/support/stand-in-cuda.run", folder, name, version, patch});
    return joinPath(folder, name);
}

void writeSmallMirror(const QString& folder, int padding)
{
    addSmallToolkit(folder, "11.8.0", 0);
    addSmallToolkit(folder, "13.0.2", padding);
    addSmallCudnn(folder, "8.6.0", "cuda11", 0);
    addSmallCudnn(folder, "9.19.0", "cuda13", padding);
}

void addSmallAddOn(const QString& mirror, const AddOn& addOn, const AddOnBuild& build)
{
    const Version& version = build.version;
    QString header;
    for (int part = 0; part < 3; ++part)
        header += QString("#define %1 %2 //!< A comment.\n").arg(addOn.versionMacros[part]).arg(version.part(part));
    const QString parts = QString(version.text()).replace('.', ',');
    if (!build.wheel.isEmpty()) {
        const QTemporaryDir tree;
        sh(R"(cd "$8" && mkdir -p "$1/files" "$2/include/${3%.h}_device" "$2/lib" && : >"$2/lib/__init__.py"
              printf %s "$4" | tee "$2/include/${3%.h}_device/$3" >"$2/include/$3"
              echo "$5" | cc -shared -fPIC -x c -Wl,-soname,"$6" -o "$2/lib/$6" -
              zip -qr "$1/files/$7-py3-none-manylinux_2_17_x86_64.whl" .)",
           {mirror, addOn.wheelFolder, addOn.headers.first(), header,
            QString("int %1(int* n) { int v[] = {%2}; *n = v[0] * 10000 + v[1] * 100 + v[2]; return 0; }")
                .arg(addOn.storingFunction, parts),
            addOn.sonameOf(version), QString(build.wheel).replace('-', '_') + '-' + version.text(), tree.path()});
        return;
    }
    const QString source = addOn.propertyFunction.isEmpty()
                               ? QString("long %1() { int v[] = {%2}; return v[0] * 10000 + v[1] * 100 + v[2]; }")
                                     .arg(addOn.numberFunction, parts)
                               : QString("int %1(int part, int* value) { int v[] = {%2}; *value = v[part]; return 0; }")
                                     .arg(addOn.propertyFunction, parts);
    Release(mirror, addOn.name, version.text(), ".tar.xz")
        .add(addOn.component,
             R"(mkdir -p include "lib/$7" && printf %s "$2" >"include/$1" && cd "lib/$7"
                [ -z "$7" ] || { mkdir ../10.2 && echo other >"../10.2/$5"; }
                echo "$3" | cc -shared -fPIC -x c -Wl,-soname,"$5" -o "$4.$6" - && ln -s "$4.$6" "$5" && ln -s "$5" "$4")",
             {addOn.headers.first(), header, source, addOn.library, addOn.sonameOf(version), version.text(),
              build.libraryFolder},
             build.libraryFolder.isEmpty() ? "cuda" + build.cuda.text() : QString());
}

QString smallMirror()
{
    static const QTemporaryDir folder;
    if (QDir(folder.path()).isEmpty()) {
        writeSmallMirror(folder.path(), 100'000);
        sh(R"(chmod a+rx "$1")", {folder.path()});
    }
    return folder.path();
}

QString realToolkit()
{
    return qEnvironmentVariable("TEST_CUDA", "/usr/local/cuda");
}

bool hasRealToolkit()
{
    return readText(realToolkit() + "/include/cudnn_version.h").contains("CUDNN_MINOR 19")
           && QFile::exists(realToolkit() + "/lib64/libcudart.so.13");
}

QString realMirror()
{
    if (qEnvironmentVariableIsSet("CUDA_WIZARD_TEST_MIRROR"))
        return qEnvironmentVariable("CUDA_WIZARD_TEST_MIRROR");
    static const QTemporaryDir folder;
    if (QDir(folder.path()).isEmpty())
        writeRealMirror(folder.path());
    return folder.path();
}

} // namespace cw::test
