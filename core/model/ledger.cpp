#include "core/model/ledger.hpp"

namespace chaoslab {

void describeEnergy(Description& description, double chartSpan) {
    description.channels.insert(
        description.channels.end(),
        {{"kinetic", Text::tr("Kinetic energy"), "K", Unit::Joule, Ink::Kinetic},
         {"potential", Text::tr("Potential energy"), "U", Unit::Joule, Ink::Potential},
         {"energy", Text::tr("Energy"), "E", Unit::Joule, Ink::Strong}});
    description.charts.push_back({.id = "energy",
                                  .title = Text::tr("Energy").str(),
                                  .series = againstTime({"kinetic", "potential", "energy"}),
                                  .span = chartSpan});
}

void describeLedger(Description& description, double chartSpan) {
    describeEnergy(description, chartSpan);
    description.ledger = true;
    description.channels.insert(
        description.channels.end(),
        {{"heat", Text::tr("Heat"), "Q", Unit::Joule, Ink::Heat},
         {"work", Text::tr("Work by the hand and by edits"), "W", Unit::Joule, Ink::Work},
         {"balance", Text::tr("Energy + heat − work"), "E+Q−W", Unit::Joule, Ink::Strong, true},
         {"energy_error", Text::tr("Energy error"), "ΔE", Unit::Joule, Ink::First, true}});
    description.charts.push_back({.id = "ledger",
                                  .title = Text::tr("Energy ledger").str(),
                                  .series = againstTime({"kinetic", "potential", "heat", "work", "balance"}),
                                  .span = 2 * chartSpan});
    description.charts.push_back({.id = "energy-error",
                                  .title = Text::tr("Energy error").str(),
                                  .series = againstTime({"energy_error"}),
                                  .logarithmic = true});
}

} // namespace chaoslab
