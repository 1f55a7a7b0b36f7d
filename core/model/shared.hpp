#pragma once

#include <memory>

namespace chaoslab {

/// An optional, immutable value whose copies share their storage. It compares by contents, and needs no more
/// of `T` than its name and a declared `operator==`.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(std::shared_ptr<const T> value) : value_(std::move(value)) {}

    explicit operator bool() const { return value_ != nullptr; }
    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    [[nodiscard]] const T* get() const { return value_.get(); }

    bool operator==(const Shared& other) const {
        return value_ == other.value_ || (value_ && other.value_ && *value_ == *other.value_);
    }

private:
    std::shared_ptr<const T> value_;
};

template <class T>
Shared<T> share(T value) {
    return Shared<T>(std::make_shared<const T>(std::move(value)));
}

} // namespace chaoslab
