"""The compiler, the cache and the linker."""
