#pragma once

#include "core/actions/install.h"

#include <QComboBox>

namespace cw {

/// Offers "Recommended" and every known version. Those that do not fit come last, are disabled, and say why.
class VersionBox : public QComboBox
{
    Q_OBJECT

public:
    /// With `noneTitle` there is also an entry for leaving the part out.
    explicit VersionBox(const QString& noneTitle = {});

    /// Empty for none, and a null version for the recommended one.
    std::optional<Version> choice() const;
    void setChoice(const std::optional<Version>& choice);
    void setAlternatives(const QList<Alternative>& alternatives);

private:
    int m_fixedEntries;
};

} // namespace cw
