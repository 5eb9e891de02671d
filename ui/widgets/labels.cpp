#include "ui/widgets/labels.h"

#include "core/base/lists.h"
#include "core/base/tr.h"

#include <QGuiApplication>
#include <QTextDocument>

namespace cw {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel* boldLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setFont(boldFont());
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setFont(boldFont(1.2));
    return label;
}

QLabel* quietLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(quietRole);
    return label;
}

QLabel* codeLabel()
{
    QLabel* label = plainLabel();
    label->setFont(fixedFont());
    label->setBackgroundRole(codeRole);
    label->setForegroundRole(QPalette::Text);
    label->setAutoFillBackground(true);
    label->setMargin(8);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    label->setFocusPolicy(Qt::StrongFocus);
    return label;
}

QLabel* iconLabel(const QString& name, qreal lines)
{
    auto* label = new QLabel;
    const int side = qRound(lines * label->fontMetrics().height());
    label->setPixmap(iconNamed(name).pixmap(QSize(side, side), qApp->devicePixelRatio()));
    label->setFixedSize(side, side);
    return label;
}

QString iconOfFramework(const QString& name)
{
    return name == "tensorflow" ? "tensor" : name == "jax" ? "gradient" : "network";
}

QIcon iconNamed(const QString& name)
{
    return QIcon(":/icons/" + name + ".svg");
}

QLabel* licenceLabel()
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::TextBrowserInteraction);
    label->setOpenExternalLinks(true);
    label->setWordWrap(true);
    return label;
}

void showLicences(QLabel& label, const QList<Licence>& licences)
{
    const auto link = [](const Licence& licence) {
        return QString(R"(<a href="%1">%2</a>)").arg(licence.url.toString(), licence.title.toHtmlEscaped());
    };
    label.setText(
        Tr::tr("By going on, you accept NVIDIA's terms: %1").toHtmlEscaped().arg(mapped(licences, link).join(", ")));
    label.setVisible(!licences.isEmpty());
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace cw
