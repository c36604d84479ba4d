#include "heater.h"

#include <chrono>
#include <stdexcept>
#include <string>

#ifdef C_ONLY
#error c.c_flags reached C++
#endif

struct Counter {
    int count = 0;
    std::string name = std::string(40, 'x');

    static Counter& only() {
        static Counter one;
        return one;
    }
};

template <typename T> struct Tally {
    static T count;
};
template <typename T> T Tally<T>::count;

inline int inline_count;
static Counter global;
static thread_local Counter of_thread;

namespace board {
struct Sensor {
    virtual int read();
    static int offset;
};
int beep(int hertz, const char* why);
int beep(float seconds);

struct Label {
    int length;
    ~Label();
};
Label label();
} // namespace board

static board::Sensor sensor;
board::Sensor* the_sensor = &sensor;

int count_everything() {
    return Counter::only().count++ + Tally<int>::count++ + inline_count++ + global.count++ +
           of_thread.count++ + (global.name.size() != 40);
}

int from_cxx() {
    return CXX_ONLY;
}

long seconds_now() {
    return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

void draw() {
    try {
        throw std::runtime_error("caught");
    } catch(const std::exception& error) {
        pixels[0] = error.what()[0];
        GF_TEXT(error.what(), 0, 0, 24, 8);
    }
}

void fail(int how) {
    if(how == 0) throw std::out_of_range("no mode 7");
    if(how == 1) throw "too hot";
    if(how == 2) throw Counter();
    pixels[0] = global.name.at(99);
}

int without_c_linkage() {
    return 1;
}

void use_hardware(int what) {
    if(what == 0) pixels[0] = board::beep(440, "ready") + board::beep(0.5f);
    if(what == 1) pixels[0] = the_sensor->read();
    if(what == 2) pixels[0] = board::Sensor::offset;
    if(what == 3) pixels[0] = board::label().length;
}
