#include "core/io/containers/tracker_project.hpp"

#include "core/io/containers/xml_elements.hpp"
#include "core/math/geometry.hpp"

#include <map>

namespace chaoslab {
namespace {

/// A <property>, with the class and the properties of the <object> in it.
struct TrackerProperty {
    QString name, className, text;
    std::vector<TrackerProperty> children;

    /// An empty one if there is none.
    const TrackerProperty& operator[](const char* wanted) const {
        static const TrackerProperty absent;
        const auto found = std::ranges::find(children, QLatin1String(wanted), &TrackerProperty::name);
        return found == children.end() ? absent : *found;
    }

    [[nodiscard]] double numberOr(double otherwise) const {
        bool valid = false;
        const double number = text.toDouble(&valid);
        return valid && std::isfinite(number) ? number : otherwise;
    }

    /// The items of an array, which are named "[12]", by their frames.
    [[nodiscard]] std::map<int, const TrackerProperty*> byFrame() const {
        std::map<int, const TrackerProperty*> items;
        for (const TrackerProperty& item : children) {
            items[item.name.mid(1, item.name.size() - 2).toInt()] = &item;
        }
        return items;
    }

    void readContents(QXmlStreamReader& xml, Cancellation cancellation, int depth = 0) {
        constexpr int deepest = 60;
        cancellation.check();
        while (xml.readNext() != QXmlStreamReader::EndElement && !xml.atEnd()) {
            if (xml.isCharacters() && !xml.isWhitespace()) {
                text += xml.text();
            } else if (xml.isStartElement() && depth == deepest) {
                xml.skipCurrentElement();
            } else if (xml.isStartElement() && xml.name() == u"object") {
                className = xml.attributes().value("class").toString();
                readContents(xml, cancellation, depth + 1);
            } else if (xml.isStartElement()) {
                children.push_back({xml.attributes().value("name").toString()});
                children.back().readContents(xml, cancellation, depth + 1);
            }
        }
    }
};

/// Which frames of the video are analysed, and when each was taken.
class TrackerClip {
public:
    explicit TrackerClip(const TrackerProperty& project)
        : first_(project["videoclip"]["startframe"].numberOr(0)),
          step_(std::max(1.0, project["videoclip"]["stepsize"].numberOr(1))),
          last_(first_ + step_ * (project["videoclip"]["stepcount"].numberOr(infinity) - 1)),
          start_(project["videoclip"]["starttime"].numberOr(0)),
          duration_(project["clipcontrol"]["delta_t"].numberOr(missing)) {
        QString listed = project["videoclip"]["video"]["start_times"]["array"].text;
        for (const QString& time : listed.remove('{').remove('}').split(',', Qt::SkipEmptyParts)) {
            times_.push_back(time.toDouble());
        }
    }

    [[nodiscard]] bool shows(int frame) const {
        return frame >= first_ && frame <= last_ && std::fmod(frame - first_, step_) == 0;
    }

    /// A phone's frames are uneven. Tracker keeps their spacing, and stretches it to the user's frame rate.
    [[nodiscard]] double secondsAt(int frame) const {
        const double last = std::min(last_, double(times_.size()) - 1);
        double frames = frame - first_;
        if (first_ >= 0 && last > first_ && frame <= last) {
            const auto since = [&](double later) {
                return times_[std::size_t(later)] - times_[std::size_t(first_)];
            };
            frames = since(last) > 0 ? since(frame) / since(last) * (last - first_) : frames;
        }
        return roundedToDigits((start_ + frames * duration_) / 1000, 12);
    }

private:
    double first_, step_, last_;
    double start_, duration_;   ///< ms
    std::vector<double> times_; ///< of the video's frames, ms
};

/// From a picture's pixels, with y downwards, to the axes that the user has laid on it.
Point inTrackerAxes(const TrackerProperty& mark, const TrackerProperty& axes) {
    const double x = (mark["x"].numberOr(missing) - axes["xorigin"].numberOr(0)) / axes["xscale"].numberOr(1);
    const double y = (axes["yorigin"].numberOr(0) - mark["y"].numberOr(missing)) / axes["yscale"].numberOr(1);
    const double angle = fromDegrees(axes["angle"].numberOr(0));
    const Point turned{x * std::cos(angle) + y * std::sin(angle), y * std::cos(angle) - x * std::sin(angle)};
    return std::isfinite(turned.x + turned.y) ? turned : Point{missing, missing};
}

} // namespace

bool isTrackerProject(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes.left(1000));
    return xml.readNextStartElement() && xml.attributes().value("class").endsWith(u".TrackerPanel");
}

MeasuredTable trackerTable(const QByteArray& bytes, Cancellation cancellation) {
    TrackerProperty project;
    QXmlStreamReader xml(bytes);
    forEachElement(xml, [&] { project.readContents(xml, cancellation); });
    const TrackerClip clip(project);
    std::vector<const TrackerProperty*> masses;
    std::map<int, std::size_t> rows; // by frame
    for (const TrackerProperty& track : project["tracks"].children) {
        if (track.className.endsWith(".PointMass") && !track["framedata"].children.empty()) {
            masses.push_back(&track);
            for (const auto& [frame, mark] : track["framedata"].byFrame()) {
                if (frame >= 0 && clip.shows(frame)) {
                    rows[frame] = 0;
                }
            }
        }
    }
    if (rows.empty()) {
        throw InputError(Text::tr("no point mass is marked in this Tracker project"));
    }
    if (masses.size() * rows.size() > std::size_t(bytes.size())) { // each on frames of its own
        throw InputError(Text::tr("this Tracker project has too many point masses"));
    }

    const auto axes = project["coords"]["framedata"].byFrame();
    const auto axesAt = [&](int frame) -> const TrackerProperty& {
        const auto after = axes.upper_bound(frame);
        return after == axes.begin() ? project[""] : *std::prev(after)->second;
    };
    const bool calibrated = axesAt(rows.begin()->first)["xscale"].numberOr(1) != 1;
    const ColumnUnit unit = ColumnUnit::spelt(calibrated ? project["length_unit"].text.toStdString() : "px");
    MeasuredTable table{.columns = {{{"t", "", ColumnUnit::spelt("s")}}, {{"frame"}}}, .yGrowsUpwards = true};
    for (auto& [frame, row] : rows) {
        row = table.rowCount();
        table.lines.push_back(static_cast<std::uint32_t>(frame));
        table.columns[0].values.push_back(clip.secondsAt(frame));
        table.columns[1].values.push_back(frame);
    }
    for (const TrackerProperty* mass : masses) {
        const std::string name = Heading::read((*mass)["name"].text.toStdString()).title();
        MeasuredColumn x{{"x", name, unit}, true, std::vector(rows.size(), missing)};
        MeasuredColumn y{{"y", name, unit}, true, x.values};
        for (const auto& [frame, mark] : (*mass)["framedata"].byFrame()) {
            if (const auto row = rows.find(frame); row != rows.end()) {
                const Point place = inTrackerAxes(*mark, axesAt(frame));
                x.values[row->second] = place.x;
                y.values[row->second] = place.y;
            }
        }
        table.columns.insert(table.columns.end(), {std::move(x), std::move(y)});
    }
    measured::makeTitlesUnique(table.columns);
    return table;
}

} // namespace chaoslab
