#pragma once

#include "core/machine/system_view.h"
#include "core/project/requirement.h"

namespace cw {

/// Commands are shown and logged, so an address loses its login, and a query that has a token.
QString withoutSecrets(QString text);

/// What the wizard makes of one line of a project.
struct Conclusion {
    Line line;
    QString sentence;

    /// "requirements.txt:3: torch==2.3.1", and the sentence below it.
    QString text() const { return shown().citation() + '\n' + sentence; }
    /// Short, and with no password or control character.
    Line shown() const;
};

/// An index, a page of links or a conda channel that a project names.
struct PackageSource {
    QString option; ///< That gives it to pip, or to conda.
    QString address;
    QString extra;
    Line line;

    bool isChannel() const { return option == "--channel"; }
};

/// What a project's files ask for. Their paths in each Line are below the project's folder.
struct Project {
    QString path; ///< Its folder or its one file. Empty for one that is known only from a stack file.
    QString folder;
    QString name;
    QString digest; ///< Of what it asks for.
    QList<Requirement> requirements;
    QList<PackageSource> sources;
    QStringList extras; ///< Its alternatives for NVIDIA's GPUs, of which one is taken.
    Line cudaCode;      ///< That shows that it has some to compile.
    Requirement image;  ///< Of a Dockerfile's images, the one that decides which driver its containers need.
    QList<Conclusion> passedOver;

    /// The lines that count with that Python and that extra. An extra's line replaces the others for its package.
    QList<Requirement> requirementsFor(const Version& python, const QString& extra) const;
};

/// A Dockerfile's image of CUDA appears as these.
inline const QString imageCuda = "cuda-image";
inline const QString imageCudnn = "cudnn-image";

constexpr qint64 largestProjectFile = 8'000'000;
constexpr int deepestNesting = 32;
constexpr qsizetype mostProjectFiles = 100;
constexpr qsizetype mostRequirements = 10'000;

/// `path` is a folder or one file. Nothing of the project is run, and no address in it is asked. Blocks on the disk.
Result<Project> readProject(const SystemView& view, const QString& path);

} // namespace cw
