#pragma once

namespace chaoslab {

/// What `roundedNumber` and `fixedNumber` write, which are for people. Files have `exactNumber`, which always
/// writes a point.
char decimalMark();
void setDecimalMark(char mark);

/// The double nearest to `number` rounded to so many significant decimal digits.
double roundedToDigits(double number, int digits);

} // namespace chaoslab
