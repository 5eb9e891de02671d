#include "ui/widgets/watch_card.h"

#include "core/actions/watch.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace cw {

WatchCard::WatchCard()
    : m_checks(new QCheckBox(tr("Tell me when an update needs a restart or a repair")))
    , m_holds(new QCheckBox(tr("Keep unattended upgrades off the driver")))
    , m_cost(quietLabel(tr("Its security fixes then come only when you update it yourself.")))
{
    auto* texts = new QVBoxLayout;
    texts->setSpacing(4);
    for (QWidget* widget : QWidgetList{boldLabel(tr("Keep it working")), m_checks, m_holds, m_cost})
        texts->addWidget(widget);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(padding);
    whole->setSpacing(12);
    whole->addWidget(iconLabel("clock", 2.8), 0, Qt::AlignTop);
    whole->addLayout(texts, 1);

    const auto leads = [this](QCheckBox* box, const QString& on, const QString& off) {
        connect(box, &QCheckBox::clicked, this, [=, this](bool isWanted) {
            box->setChecked(!isWanted);
            emit remedyChosen({box->text(), {"watch", isWanted ? on : off}});
        });
    };
    leads(m_checks, "--enable", "--disable");
    leads(m_holds, "--hold-driver", "--release-driver");
    hide();
}

void WatchCard::setSystem(const SystemState& system)
{
    const Watch watch = readWatch(system.view);
    const DriverHold hold = readDriverHold(system.view);
    m_checks->setChecked(watch.isEnabled);
    m_holds->setChecked(hold.isOn);
    for (QWidget* widget : QWidgetList{m_holds, m_cost})
        widget->setVisible(hold.updater != DriverHold::Updater::None);
    setVisible(watch.isEnabled || hold.isOn
               || (system.machine.driver && system.machine.system.ownsModule() && system.view.isLive()));
}

} // namespace cw
