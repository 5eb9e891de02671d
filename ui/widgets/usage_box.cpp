#include "ui/widgets/usage_box.h"

#include "ui/widgets/code_block.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QToolTip>

namespace cw {

UsageBox::UsageBox()
    : m_advice(plainLabel())
    , m_add(new QPushButton(tr("Add to &my shell")))
    , m_interpreter(new QPushButton(tr("Copy Python's &path")))
    , m_lines(new CodeBlock(tr("Lines for the shell")))
{
    const auto copies = [this](QPushButton* button, auto text) {
        connect(button, &QPushButton::clicked, this, [button, text] {
            QGuiApplication::clipboard()->setText(text());
            QToolTip::showText(button->mapToGlobal(button->rect().bottomLeft()), tr("Copied"), button);
        });
    };
    auto* terminal = new QPushButton(tr("Open a &terminal there"));
    auto* copy = new QPushButton(tr("&Copy"));
    copies(copy, [this] { return m_lines->code() + '\n'; });
    copies(m_interpreter, [this] { return m_usage.interpreter; });
    connect(m_add, &QPushButton::clicked, this, &UsageBox::startUpLineWanted);
    connect(terminal, &QPushButton::clicked, this, [this] {
        if (const Result<> opened = openTerminal(m_usage); !opened)
            emit failed(opened.error());
    });
    m_add->setToolTip(tr("Every new terminal then starts with it. You see the change first."));

    auto* lines = new QWidget;
    auto* linesRow = new QHBoxLayout(lines);
    linesRow->setContentsMargins({});
    linesRow->addWidget(m_lines, 1, Qt::AlignTop);
    linesRow->addWidget(copy, 0, Qt::AlignTop);
    m_fold = new Fold(tr("Or type these &lines yourself"), lines);

    auto* heading = new QHBoxLayout;
    QLabel* title = headingLabel(tr("Start using it"));
    title->setWordWrap(false);
    heading->setSpacing(12);
    heading->addWidget(title);
    heading->addWidget(m_advice, 1);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {terminal, m_add, m_interpreter})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(padding);
    column->addLayout(heading);
    column->addLayout(buttons);
    column->addWidget(m_fold);
}

void UsageBox::setUsage(const Usage& usage)
{
    m_usage = usage;
    m_advice->setText(usage.advice);
    const QStringList toFolder =
        usage.folder.isEmpty() ? QStringList() : QStringList{Command{{"cd", usage.folder}}.text()};
    m_lines->setCode((toFolder + usage.shellLines).join('\n'));
    m_fold->setVisible(!usage.shellLines.isEmpty());
    m_add->setVisible(!usage.isSetUp);
    m_interpreter->setVisible(!usage.interpreter.isEmpty());
    m_interpreter->setToolTip(
        plainToolTip(tr("For VS Code or another editor, the interpreter is %1").arg(usage.interpreter)));
    setVisible(!usage.advice.isEmpty());
}

} // namespace cw
