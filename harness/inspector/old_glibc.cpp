// The static libstdc++ mentions arc4random, for a std::random_device that we never make. The mention alone
// would tie the inspector to glibc 2.36, and Ubuntu 22.04 has 2.35.
extern "C" [[gnu::visibility("hidden")]] unsigned arc4random() { __builtin_trap(); }
