#pragma once

#include "core/base/result.h"
#include "ui/widgets/marks.h"
#include "ui/widgets/panel.h"

#include <functional>

class QAbstractButton;
class QGridLayout;
class QLabel;
class QProgressBar;
class QTextEdit;

namespace cw {

/// A tinted box at the top of a page: what is going on or went wrong, and perhaps what can be done about it.
/// It leaves out the options that a message names for the terminal.
class Notice : public Panel
{
    Q_OBJECT

public:
    Notice();

    void show(Mark mark, const QString& summary, const QString& wholeDetails = {});
    void showWaiting(const QString& summary);
    void showError(const Error& error);
    /// Adds a button to what is shown now.
    void offer(const QString& title, const std::function<void()>& action);
    /// Null when none is in sight.
    QAbstractButton* firstOffer() const;

signals:
    void changed();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLabel* m_icon;
    QLabel* m_summary;
    QTextEdit* m_longDetails;
    QLabel* m_details;
    QLabel* m_advice;
    QProgressBar* m_activity;
    QGridLayout* m_buttons;
    QList<QAbstractButton*> m_offers;
};

} // namespace cw
