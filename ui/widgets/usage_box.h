#pragma once

#include "core/actions/shells.h"
#include "ui/widgets/panel.h"

class QLabel;
class QPushButton;

namespace cw {

class CodeBlock;
class Fold;

/// "Start using it": how a terminal, a shell or an editor gets to what was installed.
class UsageBox : public Panel
{
    Q_OBJECT

public:
    UsageBox();

    /// With no advice it hides.
    void setUsage(const Usage& usage);
    const Usage& usage() const { return m_usage; }

signals:
    void startUpLineWanted();
    void failed(const cw::Error& error);

private:
    Usage m_usage;
    QLabel* m_advice;
    QPushButton* m_add;
    QPushButton* m_interpreter;
    CodeBlock* m_lines;
    Fold* m_fold;
};

} // namespace cw
