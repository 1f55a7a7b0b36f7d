#pragma once

namespace chaoslab {

void destroyWithThread(void* object, void (*destroy)(void*));

/// A new object that lasts as long as the calling thread: `thread_local auto& row = threadOwned<Row>();`.
/// A thread_local must have no destructor of its own, because MinGW's GCC 12 runs that on freed memory.
template <class T>
T& threadOwned() {
    T* object = new T();
    destroyWithThread(object, [](void* owned) { delete static_cast<T*>(owned); });
    return *object;
}

} // namespace chaoslab
