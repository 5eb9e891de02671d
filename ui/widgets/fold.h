#pragma once

#include <QWidget>

class QToolButton;

namespace cw {

/// A heading that shows or hides what is below it. It starts folded.
class Fold : public QWidget
{
    Q_OBJECT

public:
    /// With no `content`, toggled() does the work.
    explicit Fold(const QString& title, QWidget* content = nullptr);

    void unfold(bool isOpen = true);

signals:
    void toggled(bool isOpen);

private:
    QToolButton* m_heading;
};

} // namespace cw
