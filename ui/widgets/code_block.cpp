#include "ui/widgets/code_block.h"

#include "ui/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace cw {
namespace {

constexpr QChar wordJoiner(0x2060);

} // namespace

CodeBlock::CodeBlock(const QString& name, const QString& text)
{
    setAccessibleName(name);
    setReadOnly(true);
    setFrameShape(NoFrame);
    setFont(fixedFont());
    setFocusPolicy(Qt::ClickFocus);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(codeRole);
    document()->setDocumentMargin(6);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height())); });
    setCode(text);
}

void CodeBlock::setCode(QString text)
{
    // A line that ended in the first slash of a path would read as a command on the root folder.
    static const QRegularExpression breakable(R"(([/-])(?=\S))");
    setPlainText(text.replace(breakable, QString(R"(\1)") + wordJoiner));
}

QString CodeBlock::code() const
{
    return toPlainText().remove(wordJoiner);
}

QMimeData* CodeBlock::createMimeDataFromSelection() const
{
    auto* data = new QMimeData;
    data->setText(textCursor().selection().toPlainText().remove(wordJoiner));
    return data;
}

} // namespace cw
