#pragma once

#include "core/base/names.h"
#include "core/plan/remedy.h"

namespace cw {

/// What to do about a finding.
struct Fix {
    Fix(QString text = {}, Remedy remedy = {})
        : text(std::move(text))
        , remedy(std::move(remedy))
    {
    }

    QString text;  ///< For a terminal, with the commands.
    Remedy remedy; ///< The same as a button, where the wizard can do it.
};

struct Finding {
    enum class Severity {
        Error, ///< GPU work fails because of it.
        Warning,
        Note,
        Unknown, ///< What its rule needs could not be read.
    };

    Severity severity = Severity::Note;
    QString message;      ///< What is wrong, and why.
    QStringList evidence; ///< Files, lines and versions.
    Fix fix;
    Repair repair;                      ///< Where that fix is safe enough for doctor --fix.
    QString id;                         ///< Of its rule. Scripts depend on it.
    bool breaksIdleEnvironment = false; ///< It is a note only because its environment is not in use.
};

template <>
inline constexpr auto enumNames<Finding::Severity> = std::array{"error", "warning", "note", "unknown"};

QString titleOf(Finding::Severity severity);

using Findings = QList<Finding>;

} // namespace cw
