#pragma once

#include <QTextEdit>

namespace cw {

/// Commands or their output, in a fixed font. Lines wrap anywhere, and it is as high as they need.
class CodeBlock : public QTextEdit
{
    Q_OBJECT

public:
    explicit CodeBlock(const QString& name, const QString& text = {});

    QSize minimumSizeHint() const override { return {}; }
};

} // namespace cw
