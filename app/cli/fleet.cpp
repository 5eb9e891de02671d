#include "app/cli/fleet.h"

#include "app/cli/carry_out.h"
#include "app/cli/printing.h"
#include "core/actions/carry_out.h"
#include "core/actions/fleet.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace cw {

Result<> runBundle(const SystemState& state, const Invocation& invocation, Console& console)
{
    const Result<PinnedSet> set = pinSet(state, invocation.wish);
    const Result<Bundle> bundle = set ? planBundle(*set, invocation.folder) : set.error();
    if (!bundle)
        return bundle.error();
    console.answer({{"folder", invocation.folder},
                    {"downloads", toJson(bundle->plan)["downloads"]},
                    {"needs", QJsonArray::fromStringList(bundle->needs)},
                    {"install", QJsonArray::fromStringList(bundle->install.argv)}});
    console.tell(textOf(bundle->plan, invocation.isVerbose), Tone::Sections);
    if (Result<> fetched = downloadOnly(bundle->plan, invocation, console); !fetched)
        return fetched;
    if (Result<> written = bundle->writeFiles(); !written)
        return written;
    console.print(
        '\n'
        + Tr::tr(
            "Copy the folder and the wizard to the other machine. Then run this there, with the folder's new path:")
        + "\n  " + bundle->install.text());
    console.print('\n' + (QStringList{bundle->needsHeading()} + bundle->needs).join("\n  - "));
    return {};
}

Result<> runExport(const SystemState& state, const Invocation& invocation, Console& console)
{
    const Wish wish = asInstalled(state, invocation.wish);
    if (!wish.toolkit.home.isEmpty())
        Console::complain(
            Tr::tr("These are the versions installed in %1. To export others, use --cuda.").arg(wish.toolkit.home));
    const Result<PinnedSet> set = pinSet(state, wish);
    const Result<QString> text =
        set ? exportText(*set, invocation.exportFormat, invocation.acceptsLicences) : set.error();
    if (!text)
        return text.error();
    for (const QString& warning : set->warnings + exportWarnings(*set, invocation.exportFormat))
        Console::complain(warning);
    console.answer({{"format", nameOf(invocation.exportFormat)}, {"text", *text}});
    console.print(text->chopped(1));
    return {};
}

Result<> runCache(const SystemState&, const Invocation& invocation, Console& console)
{
    const Cache cache(downloadCache());
    if (Result<> set = invocation.cacheLimit ? cache.setLimit(*invocation.cacheLimit) : Result<>(); !set)
        return set;
    if (Result<> cleared = invocation.clears ? cache.clear() : Result<>(); !cleared)
        return cleared;
    console.answer({{"folder", cache.folder()}, {"size", cache.size()}, {"limit", cache.limit()}});
    console.print(Tr::tr("The cache in %1 uses %2. Its limit is %3.")
                      .arg(cache.folder(), sizeText(cache.size()), sizeText(cache.limit())));
    return {};
}

} // namespace cw
