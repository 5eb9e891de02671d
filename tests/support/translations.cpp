#include "tests/support/translations.h"

#include "tests/support/sandbox.h"

#include <QXmlStreamReader>

namespace cw::test {

QList<Message> messagesOf(const QString& language)
{
    QList<Message> messages;
    QXmlStreamReader file(readText(SOURCE_FOLDER "/translations/cuda-wizard_" + language + ".ts"));
    bool isPlural = false;
    while (!file.atEnd()) {
        if (file.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (file.name() == u"source")
            messages.append({file.readElementText()});
        else if (file.name() == u"message")
            isPlural = file.attributes().hasAttribute("numerus");
        else if (file.name() == (isPlural ? u"numerusform" : u"translation") && messages.last().translation.isEmpty())
            messages.last().translation = file.readElementText();
        else if (file.name() == u"numerusform")
            messages.append({messages.last().source, file.readElementText()});
    }
    return messages;
}

QString longestPieceOf(const QString& text)
{
    static const QRegularExpression gap(R"(%\d|&|\n)");
    return std::ranges::max(text.split(gap), {}, &QString::size);
}

} // namespace cw::test
