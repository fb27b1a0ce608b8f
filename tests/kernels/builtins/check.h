/* A kernel that uses CHECK has a parameter `failed`, which gets the line of a check that fails. */
#define CHECK(...) (void)((__VA_ARGS__) || (*failed = __LINE__))

/* A value that the compiler cannot fold, and that counts as differing between lanes. */
#define OPAQUE(type, ...) (*(volatile type[]){(type)(__VA_ARGS__)})
