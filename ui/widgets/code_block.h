#pragma once

#include <QTextEdit>

namespace cw {

/// Commands or their output, in a fixed font. Lines wrap between words, or anywhere in a long one, and it is as high as
/// they need.
class CodeBlock : public QTextEdit
{
    Q_OBJECT

public:
    explicit CodeBlock(const QString& name, const QString& text = {});

    void setCode(QString text);
    QString code() const;

    QSize minimumSizeHint() const override { return {}; }

protected:
    QMimeData* createMimeDataFromSelection() const override;
};

} // namespace cw
