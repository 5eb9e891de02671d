#include "ui/widgets/code_block.h"

#include "ui/widgets/theme.h"

#include <QAbstractTextDocumentLayout>

namespace cw {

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
    setPlainText(text);
}

} // namespace cw
