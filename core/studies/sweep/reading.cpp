#include "core/studies/sweep/reading.hpp"

namespace chaoslab {

Text warningOf(CellRemark remark) {
    switch (remark) {
    case CellRemark::Diverged:
        return Text::tr("%1 of %2 cells diverged, and are empty. Try a smaller dt, another method or less "
                        "extreme values.");
    case CellRemark::CutShort:
        return Text::tr("%1 of %2 cells keep only their first %3 points. Try fewer cells.");
    case CellRemark::NoFlip:
        return Text::tr("%1 of %2 cells are empty, because nothing flips in this time.");
    case CellRemark::Merged:
        return Text::tr("%1 of %2 cells are empty, because nearby runs become one and the same: the exponent "
                        "is minus infinity.");
    case CellRemark::ChaosEnded:
        return Text::tr("%1 of %2 cells are chaotic only for a while. They hold the exponent of the rest or "
                        "the regular motion that follows.");
    case CellRemark::Undecided:
        return Text::tr("%1 of %2 cells have an exponent that even regular motion gives in so short a time. "
                        "A longer duration tells it from chaos.");
    case CellRemark::AtRest:
        return Text::tr("%1 of %2 cells have no period, because the channel is at rest.");
    case CellRemark::TooFewSwings:
        return Text::tr(
            "%1 of %2 cells have no period, because they do not swing three times. Try a longer duration.");
    case CellRemark::NoRepeat:
        return Text::tr("%1 of %2 cells have no period, because the motion does not repeat: it is chaotic, "
                        "quasi-periodic, dying away or not yet settled.");
    case CellRemark::Creeping:
        return Text::tr("%1 of %2 cells creep without a peak, and show their last value. A longer transient "
                        "lets them settle.");
    case CellRemark::Winding:
        return Text::tr(
            "%1 of %2 cells have no peak, because the angle keeps turning one way. Try its rate.");
    case CellRemark::NoFlash:
        return Text::tr("%1 of %2 cells have no point, because no drive period ends in this time. Try a "
                        "longer duration.");
    case CellRemark::Undefined:
    case CellRemark::None:
        break;
    }
    return Text::tr("%1 of %2 cells are empty, because the channel does not exist with their values.");
}

} // namespace chaoslab
