#pragma once

#include "ui/lab/lab.hpp"

class QMenu;

namespace chaoslab::ui {

/// The name that a key has for exactly this value; empty if it has none.
QString landmarkName(const Key& key, double value);

/// An entry for each of the key's named values, which sets it.
void fillLandmarkMenu(QMenu& menu, Lab& lab, const Key& key);

} // namespace chaoslab::ui
