#include "ui/import/column_table.hpp"

#include "core/math/order_statistics.hpp"
#include "core/text/lists.hpp"
#include "ui/plot/ticks.hpp"
#include "ui/theme/style.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QResizeEvent>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QStylePainter>

namespace chaoslab::ui {
namespace {

constexpr int chooserMargin = 4;

/// Cuts a long choice short with an ellipsis, and gives it whole in its tooltip.
class TargetChooser : public QComboBox {
public:
    explicit TargetChooser(QWidget* parent) : QComboBox(parent) {
        connect(this, &QComboBox::currentTextChanged, this,
                [this](const QString& text) { setToolTip(plainTooltip(text)); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect room =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room.width() - 2);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

class MeasuredTableModel : public QAbstractTableModel {
public:
    MeasuredTableModel(const MeasuredTable& table, std::vector<std::uint32_t> rows, QObject* parent)
        : QAbstractTableModel(parent), table_(table), rows_(std::move(rows)) {
        for (const MeasuredColumn& column : table.columns) {
            zeros_.push_back(column.onClock ? extentOf(column.values).low : 0);
        }
    }

    /// A view keeps something for each of its rows, and nobody reads further.
    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(std::min<std::size_t>(rows_.size(), 100'000));
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(table_.columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto at = static_cast<std::size_t>(index.column());
        const MeasuredColumn& column = table_.columns[at];
        const double written = column.values[rows_[static_cast<std::size_t>(index.row())]];
        const double value =
            column.onClock ? std::round(1e3 * column.heading.unit.inSi(written - zeros_[at])) / 1e3 : written;
        if (role == Qt::TextAlignmentRole) {
            return {Qt::AlignRight | Qt::AlignVCenter};
        }
        return role == Qt::DisplayRole && std::isfinite(value) ? typesetNumber(value, 7) : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const auto at = static_cast<std::size_t>(section);
        if (orientation == Qt::Vertical) {
            return role == Qt::DisplayRole ? table_.lines[rows_[at]] : QVariant();
        }
        const Heading& heading = table_.columns[at].heading;
        const QString unit = table_.columns[at].onClock ? ColumnTable::tr("s from the first row")
                                                        : toQString(heading.unit.spelling);
        const QString text = toQString(heading.title()) + (unit.isEmpty() ? "" : " (" + unit + ')');
        return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? plainTooltip(text) : QVariant();
    }

private:
    const MeasuredTable& table_;
    std::vector<std::uint32_t> rows_;
    std::vector<double> zeros_; ///< of each column
};

QStandardItemModel* targetChoices(const Run& run, QObject* parent) {
    auto* choices = new QStandardItemModel(parent);
    const auto add = [&](const QString& text, const std::string& id) {
        auto* item = new QStandardItem(text);
        item->setData(toQString(id), Qt::UserRole);
        choices->appendRow(item);
    };
    add(ColumnTable::tr("Not used"), "");
    add(ColumnTable::tr("Time"), timeId);
    for (const Channel& target : targetsOf(run)) {
        add((toQString(symbolAfterLabel(target)) + "  " + toQString(target.label)).trimmed(), target.id);
    }
    return choices;
}

} // namespace

ColumnTable::ColumnTable(const RecordedRun& recorded, const Run& run, const ColumnMap& map) {
    setAccessibleName(tr("The table as it was read, with each row's line in the file"));
    setModel(new MeasuredTableModel(*recorded.table, recorded.rowsFor(map), this));
    setObjectName("measuredTable");
    setCornerButtonEnabled(false);
    findChild<QAbstractButton*>()->setAccessibleName(tr("Line numbers")); // the corner above them
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setShowGrid(false);
    const int letter = fontMetrics().averageCharWidth();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QHeaderView& header = *horizontalHeader();
    header.setDefaultAlignment(Qt::AlignRight | Qt::AlignTop);
    header.setTextElideMode(Qt::ElideMiddle);
    header.setSectionsClickable(false);

    QStandardItemModel* choices = targetChoices(run, this);
    int widestChoice = 0;
    for (int row = 0; row < choices->rowCount(); ++row) {
        widestChoice = std::max(widestChoice, fontMetrics().horizontalAdvance(choices->item(row)->text()));
    }
    for (const std::string& target : map) {
        const int column = static_cast<int>(choosers_.size());
        const QString heading = model()->headerData(column, Qt::Horizontal).toString();
        auto* chooser = choosers_.emplace_back(new TargetChooser(header.viewport()));
        chooser->setModel(choices);
        chooser->setAccessibleName(tr("What the column %1 stands for").arg(heading));
        chooser->setCurrentIndex(chooser->findData(toQString(target)));
        chooser->setMaxVisibleItems(16);
        chooser->setFocusPolicy(Qt::StrongFocus);
        chooser->installEventFilter(this);
        chooser->view()->setMinimumWidth(widestChoice + 5 * letter);
        connect(chooser, &QComboBox::activated, this, [this, chooser] { choose(*chooser); });
    }
    header.setFixedHeight(fontMetrics().height() +
                          (choosers_.isEmpty() ? 0 : choosers_.front()->sizeHint().height()) +
                          4 * chooserMargin);
    connect(&header, &QHeaderView::sectionResized, this, &ColumnTable::placeChoosers);
}

ColumnMap ColumnTable::map() const {
    return transformed(choosers_,
                       [](const QComboBox* box) { return box->currentData().toString().toStdString(); });
}

void ColumnTable::choose(const QComboBox& chosen) {
    for (QComboBox* other : choosers_) {
        if (other != &chosen && other->currentIndex() == chosen.currentIndex()) {
            other->setCurrentIndex(0);
        }
    }
    emit mapEdited();
}

void ColumnTable::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        shareWidth(event->size().width());
    }
    QTableView::resizeEvent(event);
    // The run's columns may be far to the right.
    const auto used = std::ranges::find_if(choosers_, &QComboBox::currentIndex);
    if (!event->oldSize().isValid() && used != choosers_.end()) {
        horizontalScrollBar()->setValue(horizontalHeader()->sectionPosition(int(used - choosers_.begin())));
    }
}

/// Columns narrow until they all fit, but no further than a number or the heading needs. Choices then lose
/// letters, which their tooltips keep.
void ColumnTable::shareWidth(int width) {
    const int least = fontMetrics().horizontalAdvance("−0.0000000") + 3 * chooserMargin;
    const int share = std::clamp(width / std::max(1, static_cast<int>(choosers_.size())), least, 3 * least);
    for (int column = 0; column < choosers_.size(); ++column) {
        const int heading =
            fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString()) +
            4 * chooserMargin;
        horizontalHeader()->resizeSection(column, std::max(share, std::min(heading, 4 * least)));
    }
}

void ColumnTable::updateGeometries() {
    QTableView::updateGeometries();
    placeChoosers();
}

void ColumnTable::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    placeChoosers();
}

bool ColumnTable::eventFilter(QObject* watched, QEvent* event) {
    const qsizetype column = event->type() == QEvent::FocusIn || event->type() == QEvent::Wheel
                                 ? choosers_.indexOf(qobject_cast<QComboBox*>(watched))
                                 : -1;
    if (column < 0) {
        return QTableView::eventFilter(watched, event);
    }
    if (event->type() == QEvent::Wheel) { // it scrolls, and changes no choice
        event->ignore();
        return true;
    }
    scrollTo(model()->index(std::max(0, rowAt(0)), static_cast<int>(column)));
    return false;
}

void ColumnTable::placeChoosers() {
    const QHeaderView& header = *horizontalHeader();
    const int height = choosers_.isEmpty() ? 0 : choosers_.front()->sizeHint().height();
    for (int column = 0; column < choosers_.size(); ++column) {
        choosers_[column]->setGeometry(header.sectionViewportPosition(column) + chooserMargin,
                                       header.height() - height - chooserMargin - 1,
                                       header.sectionSize(column) - 2 * chooserMargin, height);
    }
}

} // namespace chaoslab::ui
