/* Any bytes are a script or get an error, never both. */
#include "sim/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(Script) script = script_read_bytes("fuzz", (const char *)data, size, &error);
    g_assert((script == nullptr) != (error == nullptr));
    return 0;
}
