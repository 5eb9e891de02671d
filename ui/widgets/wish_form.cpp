#include "ui/widgets/wish_form.h"

#include "core/actions/environments.h"
#include "core/actions/look.h"
#include "core/base/paths.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/gpu_choice.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/version_box.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace cw {
namespace {

QStringList ownFilesIn(const Wish& wish)
{
    QStringList names;
    if (wish.driver.file)
        names << wish.driver.file->url.fileName();
    for (const Runfile& file : wish.toolkit.files)
        names << file.url.fileName();
    if (wish.cudnnFile)
        names << fileNameOf(wish.cudnnFile->path);
    return names;
}

QString pythonIn(const QLineEdit& field)
{
    const QString typed = field.text().trimmed();
    return typed.isEmpty() ? QString() : absolutePathOf(typed);
}

} // namespace

WishForm::WishForm(const Catalog& catalog)
    : m_catalog(catalog)
    , m_rows(new QGridLayout(this))
    , m_framework(new VersionBox)
    , m_cuda(new VersionBox)
    , m_cudnn(new VersionBox(tr("None")))
    , m_file(quietLabel())
    , m_fileButton(new QPushButton)
    , m_components(new QComboBox)
    , m_gpus(new GpuChoice)
    , m_prefix(new QLineEdit)
    , m_driver(new QComboBox)
    , m_branch(new QComboBox)
    , m_route(new QComboBox)
    , m_samples(new QCheckBox(tr("Add the samples, up to CUDA 11.5")))
    , m_noStatic(new QCheckBox(tr("Leave the static libraries out, to save space")))
    , m_pin(new QCheckBox(tr("Swap a rolling cuda package for a pinned one")))
    , m_compiler(new QCheckBox(tr("Get a fitting g++ if nvcc needs one")))
    , m_patch(new QCheckBox(tr("As a last resort, patch the toolkit's headers")))
    , m_unchecked(new QCheckBox(tr("Run a runfile even if no published checksum vouches for it")))
    , m_fromSource(new QCheckBox(tr("Build TensorFlow from source, which takes hours")))
    , m_python(new QLineEdit)
    , m_pythonVersion(new QComboBox)
    , m_packages(new QLineEdit)
    , m_kernel(new QCheckBox(tr("Register it as a Jupyter kernel")))
{
    m_components->addItems({tr("Minimal: compiler, runtime and what cuDNN needs"), tr("Standard: all libraries"),
                            tr("Full: profilers too")});
    m_driver->addItem(tr("Recommended"));
    m_driver->addItem(tr("Leave it as it is"), "none");
    m_driver->addItem(tr("From the distribution"), nameOf(DriverRoute::Distro));
    m_driver->addItem(tr("From NVIDIA's repository"), nameOf(DriverRoute::Nvidia));
    m_driver->addItem(tr("From NVIDIA's .run file, in text mode"), nameOf(DriverRoute::Runfile));
    m_branch->addItem(tr("Recommended"), 0);
    for (const DriverBranch& branch : catalog.drivers)
        m_branch->addItem(QString::number(branch.number), branch.number);
    m_route->addItem(tr("Recommended"));
    m_route->addItem(tr("From NVIDIA's archives"), nameOf(Route::Archives));
    m_route->addItem(tr("From packages"), nameOf(Route::Packages));
    m_route->addItem(tr("From NVIDIA's runfile"), nameOf(Route::Runfile));
    m_route->addItem(tr("From conda-forge, into an environment"), nameOf(Route::Conda));
    m_python->setPlaceholderText(tr("A new environment"));
    m_pythonVersion->addItem(tr("Recommended"));
    const Version newest =
        std::ranges::max(mapped(catalog.frameworks, [](const FrameworkBuild& any) { return any.python.max; }));
    for (Version python = newest; python.minor() >= 6; python = {3, python.minor() - 1})
        m_pythonVersion->addItem(python.text(), python.text());
    m_packages->setPlaceholderText(tr("For example: pandas matplotlib"));
    auto* findPython = new QPushButton(tr("Use mine…"));
    auto* browse = new QPushButton(tr("Browse…"));
    m_rows->setContentsMargins(0, 0, 0, 0);
    m_rows->setColumnStretch(1, 1);
    addRow(tr("Frame&work"), m_framework);
    addRow(tr("&Environment"), m_python, findPython);
    addRow("Python", m_pythonVersion);
    addRow(tr("E&xtra packages"), m_packages);
    addRow(QString(), m_kernel);
    addRow(tr("&CUDA"), m_cuda);
    addRow(tr("cu&DNN"), m_cudnn);
    addRow(tr("Own f&iles"), m_file, m_fileButton);
    addRow(tr("Tool&kit"), m_route);
    addRow(tr("Com&ponents"), m_components);
    addRow(tr("&Folder"), m_prefix, browse);
    addRow(tr("GP&U"), m_gpus);
    addRow(tr("D&river"), m_driver);
    addRow(tr("Driver branc&h"), m_branch);
    for (QCheckBox* box : {m_fromSource, m_pin, m_noStatic, m_samples, m_compiler, m_patch, m_unchecked}) {
        addRow(QString(), box);
        connect(box, &QCheckBox::clicked, this, &WishForm::readFields);
    }

    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::activated, this, &WishForm::readFields);
    connect(m_gpus, &GpuChoice::chosen, this, [this](const QStringList& ids) {
        m_wish.gpus = ids;
        readFields();
    });
    connect(m_fileButton, &QPushButton::clicked, this, &WishForm::chooseOrForgetFile);
    // A plan for the old folder must not stay on offer while a new one is half typed.
    connect(m_prefix, &QLineEdit::textEdited, this, &WishForm::readFields);
    connect(m_python, &QLineEdit::textEdited, this, &WishForm::readFields);
    // Each letter would be a question to the index.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(800));
    connect(m_packages, &QLineEdit::textEdited, this, &WishForm::typing);
    connect(m_packages, &QLineEdit::textEdited, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [this] {
        if (parentWidget() && parentWidget()->isVisible())
            readFields();
    });
    connect(m_kernel, &QCheckBox::clicked, this, &WishForm::readFields);
    connect(findPython, &QPushButton::clicked, this, [this] {
        chooseFolder(this, QDir::homePath(), [this](const QString& folder) {
            m_python->setText(folder);
            readFields();
        });
    });
    connect(browse, &QPushButton::clicked, this, [this] {
        chooseFolder(this, m_wish.prefix, [this](const QString& folder) {
            m_prefix->setText(folder);
            readFields();
        });
    });
}

void WishForm::addRow(const QString& title, QWidget* field, QPushButton* button)
{
    const int row = int(m_companions.size());
    QWidgetList& companions = m_companions[field];
    if (!title.isEmpty()) {
        auto* label = new QLabel(title);
        label->setBuddy(button && !(field->focusPolicy() & Qt::TabFocus) ? button : field);
        m_rows->addWidget(label, row, 0);
        companions << label;
    }
    m_rows->addWidget(field, row, 1, 1, button ? 1 : 2);
    if (button) {
        m_rows->addWidget(button, row, 2);
        companions << button;
    }
}

void WishForm::setRowVisible(QWidget* field, bool isVisible)
{
    for (QWidget* widget : m_companions.value(field) + QWidgetList{field})
        widget->setVisible(isVisible);
}

void WishForm::setWish(const Wish& wish, const Machine& machine)
{
    m_wish = wish;
    setRowVisible(m_framework, !wish.framework.name.isEmpty());
    m_framework->setChoice(wish.framework.version);
    const bool hasEnvironment = !wish.framework.isEmpty() && !needsOnlyDriver(wish, m_catalog);
    setRowVisible(m_python, hasEnvironment && wish.toolkit.route != Route::Conda);
    setRowVisible(m_pythonVersion, hasEnvironment && wish.framework.python.isEmpty());
    m_pythonVersion->setCurrentIndex(std::max(0, m_pythonVersion->findData(wish.framework.pythonVersion.text())));
    setRowVisible(m_packages, hasEnvironment);
    if (const Result<QStringList> typed = readPackages(m_packages->text()); !typed || *typed != wish.framework.packages)
        m_packages->setText(wish.framework.packages.join(' '));
    setRowVisible(m_kernel, hasEnvironment);
    m_kernel->setChecked(wish.framework.wantsKernel);
    if (pythonIn(*m_python) != wish.framework.python)
        m_python->setText(wish.framework.python);
    setRowVisible(m_fromSource, wish.framework.name == "tensorflow" && wish.toolkit.route != Route::Conda);
    m_fromSource->setChecked(wish.framework.fromSource);
    m_cuda->setChoice(wish.toolkit.version);
    m_cudnn->setChoice(wish.withCudnn() ? std::optional(wish.addOnVersion(cudnnName)) : std::nullopt);
    m_cudnn->setEnabled(!wish.cudnnFile);
    const QStringList files = ownFilesIn(wish);
    m_file->setText(files.isEmpty() ? tr("Drop a cuDNN archive or a runfile here.") : files.join(", "));
    m_fileButton->setText(files.isEmpty() ? tr("Choose…") : tr("Do not use"));
    m_route->setCurrentIndex(wish.toolkit.route ? m_route->findData(nameOf(*wish.toolkit.route)) : 0);
    if (m_branch->findData(wish.driver.branch) < 0)
        m_branch->addItem(QString::number(wish.driver.branch), wish.driver.branch);
    m_branch->setCurrentIndex(m_branch->findData(wish.driver.branch));
    m_samples->setChecked(wish.toolkit.wantsSamples);
    m_noStatic->setChecked(wish.toolkit.withoutStatic);
    m_pin->setChecked(!wish.toolkit.keepsRolling);
    m_compiler->setChecked(!wish.compiler.none);
    m_patch->setChecked(wish.compiler.patchesHeaders);
    m_unchecked->setChecked(wish.consent.acceptsUnchecked);
    setRowVisible(m_unchecked,
                  wish.driver.file || wish.toolkit.route == Route::Runfile || wish.consent.acceptsUnchecked);
    // A change of one part shows only what concerns that part.
    const bool choosesToolkit = !wish.needsNoCuda() && wish.toolkit.home.isEmpty();
    for (QWidget* field : std::initializer_list<QWidget*>{m_cuda, m_route, m_components, m_samples})
        setRowVisible(field, choosesToolkit);
    for (QWidget* field : std::initializer_list<QWidget*>{m_cudnn, m_noStatic, m_compiler, m_patch})
        setRowVisible(field, !wish.needsNoCuda());
    setRowVisible(m_prefix, choosesToolkit);
    setRowVisible(m_pin, wish.toolkit.route == Route::Packages);
    setRowVisible(m_branch, !wish.driver.none);
    m_components->setCurrentIndex(int(wish.toolkit.components.value_or(ComponentSet::Standard)));
    m_driver->setCurrentIndex(std::max(0, m_driver->findData(wish.driver.none    ? "none"
                                                             : wish.driver.route ? nameOf(*wish.driver.route)
                                                                                 : QString())));
    if (const Result<QString> typed = parsePrefix(m_prefix->text().trimmed()); !typed || *typed != wish.prefix)
        m_prefix->setText(wish.prefix);

    m_gpus->setGpus(machine, m_catalog, wish);
    setRowVisible(m_gpus, m_gpus->isWorthShowing());
}

void WishForm::setAlternatives(const Alternatives& alternatives)
{
    m_framework->setAlternatives(alternatives.framework);
    m_cuda->setAlternatives(alternatives.cuda);
    m_cudnn->setAlternatives(alternatives.cudnn);
}

void WishForm::readFields()
{
    const Result<QString> prefix = parsePrefix(m_prefix->text().trimmed());
    const Result<QStringList> packages = readPackages(m_packages->text());
    if (!prefix || !packages) {
        emit edited(prefix ? packages.error() : prefix.error());
        return;
    }
    const auto setOf = [](const Wish& wish) {
        return std::tuple(wish.framework.version, wish.toolkit.version, wish.addOns, wish.toolkit.route,
                          wish.toolkit.components, wish.framework.pythonVersion, wish.framework.packages,
                          wish.framework.wantsKernel);
    };
    const auto before = setOf(m_wish);
    m_wish.prefix = *prefix;
    m_wish.framework.version = m_framework->choice().value_or(Version());
    m_wish.toolkit.version = m_cuda->choice().value_or(Version());
    if (const std::optional<Version> cudnn = m_cudnn->choice())
        m_wish.versionOf(cudnnName) = *cudnn;
    else
        m_wish.addOns.remove(cudnnName);
    m_wish.driver.none = m_driver->currentData() == "none";
    m_wish.driver.route = fromName<DriverRoute>(m_driver->currentData().toString());
    if (m_wish.driver.route != DriverRoute::Runfile)
        m_wish.driver.file.reset();
    m_wish.driver.branch = m_wish.driver.none ? 0 : m_branch->currentData().toInt();
    m_wish.toolkit.route = fromName<Route>(m_route->currentData().toString());
    if (m_wish.toolkit.route != Route::Runfile)
        m_wish.toolkit.files.clear();
    m_wish.framework.python = m_wish.toolkit.route == Route::Conda ? QString() : pythonIn(*m_python);
    m_wish.framework.pythonVersion =
        Version(m_wish.framework.python.isEmpty() ? m_pythonVersion->currentData().toString() : QString());
    m_wish.framework.packages = *packages;
    m_wish.framework.wantsKernel = m_kernel->isChecked();
    m_wish.framework.fromSource = m_wish.toolkit.route != Route::Conda && m_fromSource->isChecked();
    m_wish.toolkit.wantsSamples = m_samples->isChecked();
    m_wish.toolkit.withoutStatic = m_noStatic->isChecked();
    m_wish.toolkit.keepsRolling = !m_pin->isChecked();
    m_wish.compiler.none = !m_compiler->isChecked();
    m_wish.compiler.patchesHeaders = m_patch->isChecked();
    m_wish.consent.acceptsUnchecked = m_unchecked->isChecked();
    // Left alone, it also accepts a toolkit that is there with fewer.
    if (const auto set = ComponentSet(m_components->currentIndex());
        m_wish.toolkit.components || set != ComponentSet::Standard)
        m_wish.toolkit.components = set;
    // A stack file's checksums are those of its own set.
    if (setOf(m_wish) != before)
        m_wish.pins.clear();
    emit edited(m_wish);
}

void WishForm::chooseOrForgetFile()
{
    if (!ownFilesIn(m_wish).isEmpty()) {
        m_wish.cudnnFile.reset();
        m_wish.driver.file.reset();
        m_wish.toolkit.files.clear();
        m_unchecked->setChecked(false);
        readFields();
        return;
    }
    chooseFile(this,
               {tr("cuDNN archives and runfiles (*.tar.xz *.tgz *.tar.gz *.solitairetheme8 *.run cuda_*)"),
                tr("All files (*)")},
               [this](const QString& path) { emit fileChosen(path); });
}

} // namespace cw
