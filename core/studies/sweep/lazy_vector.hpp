#pragma once

#include <cstdlib>
#include <new>
#include <type_traits>
#include <vector>

namespace chaoslab {

/// Hands out zeros without writing them, so that a large block takes memory only where it is used.
template <class T>
struct LazyAllocator {
    static_assert(std::is_trivial_v<T>);
    using value_type = T;

    LazyAllocator() = default;
    template <class Other>
    explicit LazyAllocator(const LazyAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        if (void* block = std::calloc(count, sizeof(T))) {
            return static_cast<T*>(block);
        }
        throw std::bad_alloc();
    }

    void deallocate(T* block, std::size_t /*count*/) { std::free(block); }
    void construct(T* /*element*/) {}

    bool operator==(const LazyAllocator&) const = default;
};

/// To be given its size once, by `resize(count)`: all bits of its elements are then zero.
template <class T>
using LazyVector = std::vector<T, LazyAllocator<T>>;

} // namespace chaoslab
