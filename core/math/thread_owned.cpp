#include "core/math/thread_owned.hpp"

#ifdef __MINGW32__
#include <cxxabi.h>
extern "C" void* __dso_handle;
#else
#include <memory>
#include <vector>
#endif

namespace chaoslab {

void destroyWithThread(void* object, void (*destroy)(void*)) {
#ifdef __MINGW32__
    abi::__cxa_thread_atexit(destroy, object, &__dso_handle);
#else
    thread_local std::vector<std::unique_ptr<void, void (*)(void*)>> owned;
    owned.emplace_back(object, destroy);
#endif
}

} // namespace chaoslab
