/* Linked into an app that throws, or that has a thread_local with a destructor. */
#include <cxxabi.h>
#include <exception>
#include <pthread.h>
#include <stdio.h>
#include <string>

static std::terminate_handler standard_handler;
static pthread_t loading_thread;

/* The standard handler gives the message only of what derives from std::exception. */
static void say_what_was_thrown() {
    const char* format = "\ngoldframe: thrown %s\n";
    try {
        if(abi::__cxa_current_exception_type()) throw;
    } catch(const char* text) {
        fprintf(stderr, format, text);
    } catch(const std::string& text) {
        fprintf(stderr, format, text.c_str());
    } catch(int number) {
        fprintf(stderr, "\ngoldframe: thrown %d\n", number);
    } catch(...) {
    }
    standard_handler();
}

__attribute__((constructor(102))) static void start() {
    loading_thread = pthread_self();
    standard_handler = std::set_terminate(say_what_was_thrown);
}

__attribute__((destructor(102))) static void stop() {
    std::set_terminate(standard_handler);
}

#ifdef __GLIBC__
extern "C" int __cxa_atexit(void (*destroy)(void*), void* object, void* library);
extern "C" int __cxa_thread_atexit_impl(void (*destroy)(void*), void* object, void* library);

/* The worker's thread outlives every scene, and would keep each one's library loaded. */
extern "C" int gf_thread_atexit(void (*destroy)(void*), void* object, void* library) __asm__(
    "__cxa_thread_atexit");

int gf_thread_atexit(void (*destroy)(void*), void* object, void* library) {
    bool is_workers = pthread_equal(pthread_self(), loading_thread);
    return (is_workers ? __cxa_atexit : __cxa_thread_atexit_impl)(destroy, object, library);
}
#endif
