#include "core/state/records.h"

#include "core/base/fields.h"
#include "core/base/json.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {
namespace {

constexpr int recordFormat = 2;

} // namespace

QString Install::id() const
{
    if (!storedId.isEmpty())
        return storedId;
    return kind() + '-' + shortDigestOf(home);
}

QString Install::title() const
{
    if (framework == projectPurpose)
        return Tr::tr("%1 (project)").arg(projectName);
    const QString name = label.isEmpty() ? titleOf(product, version) : label + ' ' + version.text();
    return variant == condaVariant    ? Tr::tr("%1 (conda)").arg(name)
           : variant == sourceVariant ? Tr::tr("%1 (from source)").arg(name)
                                      : name;
}

QList<std::pair<QString, Version>> Install::parts() const
{
    if (contents.isEmpty())
        return {{framework, version}};
    return mapped(wordsOf(contents).filter("="), [](const QString& word) {
        return std::pair(word.section('=', 0, 0), Version(word.section('=', 1)));
    });
}

const Change* Records::lastUndoable() const
{
    const auto found = std::find_if(changes.rbegin(), changes.rend(), std::not_fn(&Change::isFinal));
    return found == changes.rend() ? nullptr : &*found;
}

Change Records::lastDriverChange() const
{
    const QList<Change> found = filtered(changes, [](const Change& change) { return !change.bootId.isEmpty(); });
    return found.value(found.size() - 1);
}

const Install* Records::find(Product product, const QString& home, const QString& addOn) const
{
    return findIn(installs, [&](const Install& install) {
        return install.product == product && install.home == home && install.addOn == addOn;
    });
}

// clang-format off
void eachField(Install& it, auto field)
{
    field("version", it.version); field("home", it.home); field("components", it.components, onlyIfSet);
    field("previous_default", it.previousDefault, onlyIfSet); field("for_framework", it.forFramework, onlyIfSet);
    field("framework", it.framework, onlyIfSet); field("variant", it.variant, onlyIfSet);
    field("cuda", it.cuda, onlyIfSet); field("toolkit", it.toolkit, onlyIfSet);
    field("no_static", it.withoutStatic, onlyIfSet); field("fingerprint", it.fingerprint, onlyIfSet);
    field("contents", it.contents, onlyIfSet); field("project", it.project, onlyIfSet);
    field("project_name", it.projectName, onlyIfSet); field("packages", it.packages, onlyIfSet);
    field("kernel", it.kernel, onlyIfSet); field("preloads", it.preloads, onlyIfSet);
}
void eachField(Change& it, auto field)
{
    field("format", it.format); field("title", it.title); field("added", it.added); field("concerns", it.concerns);
    field("final", it.isFinal, onlyIfSet); field("prefix", it.prefix, onlyIfSet); field("home", it.home, onlyIfSet);
    field("environment", it.environment, onlyIfSet); field("companion", it.companion, onlyIfSet);
    field("moved_aside", it.movedAside, onlyIfSet); field("boot_id", it.bootId, onlyIfSet);
    field("certificate", it.certificate, onlyIfSet); field("removes_driver", it.removesDriver, onlyIfSet);
    field("brings_container_toolkit", it.bringsContainerToolkit, onlyIfSet);
    field("docker_keys", it.dockerKeys, onlyIfSet);
}
// clang-format on

QJsonObject toJson(const Install& install)
{
    QJsonObject json = stored(install).toObject();
    json["format"] = recordFormat;
    json["product"] = install.kind();
    return json;
}

QJsonObject toJson(const Change& change)
{
    QJsonObject json = stored(change).toObject();
    json["format"] = recordFormat;
    return json;
}

Result<Install> installFromJson(const Catalog& catalog, const QJsonObject& json, const QString& origin)
{
    if (const Result<> format = checkFormat(json, recordFormat, origin); !format)
        return format.error();
    const AddOn addOn = catalog.addOn(json["product"].toString());
    const auto product = addOn.name.isEmpty() ? fromName<Product>(json["product"].toString()) : Product::AddOn;
    Install install{.product = product.value_or(Product::Driver), .addOn = addOn.name};
    Faults faults;
    Entry{json, {}, &faults}.readInto(install);
    install.label = addOn.title + catalog.frameworkTitle(install.framework);
    if (install.product == Product::Driver || install.product > Product::Compiler || install.kind().isEmpty()
        || !install.version || !install.home.startsWith('/'))
        return Error{Tr::tr("The record %1 is damaged.").arg(origin),
                     Tr::tr("It lacks a valid product, version or home.")};
    return install;
}

Result<Change> changeFromJson(const QJsonObject& json, const QString& origin)
{
    if (const Result<> format = checkFormat(json, recordFormat, origin); !format)
        return format.error();
    Change change{.file = origin};
    Faults faults;
    Entry{json, {}, &faults}.readInto(change);
    if (change.format == 1) {
        change.folder = json["undo_script"].toString().section('/', 0, -2);
        change.isFinal = change.added.isEmpty() && change.folder.isEmpty();
    }
    return change;
}

} // namespace cw
