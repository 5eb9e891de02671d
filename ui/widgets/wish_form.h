#pragma once

#include "core/actions/install.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace cw {

class GpuChoice;
class VersionBox;

/// The fields of a Wish.
class WishForm : public QWidget
{
    Q_OBJECT

public:
    struct Alternatives {
        QList<Alternative> framework;
        QList<Alternative> cuda;
        QList<Alternative> cudnn;
    };

    explicit WishForm(const Catalog& catalog);

    void setWish(const Wish& wish, const Machine& machine);
    void setAlternatives(const Alternatives& alternatives);

signals:
    /// edited() will follow.
    void typing();
    /// Only the user's own edits cause this.
    void edited(const cw::Result<cw::Wish>& wish);
    void fileChosen(const QString& path);

private:
    void addRow(const QString& title, QWidget* field, QPushButton* button = nullptr);
    void setRowVisible(QWidget* field, bool isVisible);
    void readFields();
    void chooseOrForgetFile();

    Catalog m_catalog;
    Wish m_wish;
    /// Not a QFormLayout, which in Qt 6.4 writes past an array when rows are hidden.
    QGridLayout* m_rows;
    QHash<QWidget*, QWidgetList> m_companions; ///< The label and the button in each field's row.
    VersionBox* m_framework;
    VersionBox* m_cuda;
    VersionBox* m_cudnn;
    QLabel* m_file;
    QPushButton* m_fileButton;
    QComboBox* m_components;
    GpuChoice* m_gpus;
    QLineEdit* m_prefix;
    QComboBox* m_driver;
    QComboBox* m_branch;
    QComboBox* m_route;
    QCheckBox* m_samples;
    QCheckBox* m_noStatic;
    QCheckBox* m_pin;
    QCheckBox* m_compiler;
    QCheckBox* m_patch;
    QCheckBox* m_unchecked;
    QCheckBox* m_fromSource;
    QLineEdit* m_python;
    QComboBox* m_pythonVersion;
    QLineEdit* m_packages;
    QCheckBox* m_kernel;
};

} // namespace cw
