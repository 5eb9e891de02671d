#pragma once

#include "core/base/version.h"

#include <QRegularExpression>
#include <QUrl>

namespace cw {

/// The one add-on that frameworks need, and that wheels and system packages bring too.
inline const QString cudnnName = "cudnn";

/// A library of NVIDIA's that goes into a toolkit, as its file in the catalog describes it.
struct AddOn {
    QString name; ///< In options, JSON and records, and as its folder on the server.
    QString title;
    QUrl licence;
    QString component;              ///< In its manifests.
    bool needsAllLibraries = false; ///< The minimal components of a toolkit are too few for it.
    QString library;                ///< "libcudnn.so"
    QStringList headers;            ///< The main one, then any other that may state its version.
    QRegularExpression files;       ///< The names of its headers, its libraries and their folders.
    QRegularExpression othersFiles; ///< Names that begin alike, and are another product's.
    QStringList versionMacros;
    QString propertyFunction; ///< Tells one part of the version at a time.
    QString numberFunction;   ///< Where there is none such: returns 20301 for 2.3.1.
    QString storingFunction;  ///< Or this, which stores that number where its argument points.
    // Of one that has no manifests.
    QString wheelFolder; ///< In its wheels, the one with `include` and `lib`.
    QStringList debs;
    QStringList rpms;
    bool allReduces = false; ///< It has NCCL's interface.

    QString sonameOf(const Version& version) const { return library + '.' + version.first(1).text(); }
};

} // namespace cw
