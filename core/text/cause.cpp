#include "core/text/cause.hpp"

#include "core/text/text.hpp"

#include <new>
#include <system_error>

namespace chaoslab {

std::string causeOf(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure)) {
        return Text::tr("there is not enough memory").str();
    }
    if (const auto* refusal = dynamic_cast<const std::system_error*>(&failure);
        refusal && refusal->code() == std::errc::resource_unavailable_try_again) {
        return Text::tr("there is not enough memory for another thread, or no more are allowed").str();
    }
    return failure.what();
}

std::string causeOf(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const std::exception& known) {
        return causeOf(known);
    } catch (...) {
        return Text::tr("the cause is unknown").str();
    }
}

} // namespace chaoslab
