/* A C++ graphics library. Text arrives a byte at a time, through a virtual method. */
#include <stdint.h>

namespace gfx {

class Printer {
  public:
    virtual ~Printer() {
    }
    virtual int write(uint8_t letter) = 0;
    void print(const char* text);
    void print(int digit) {
        write((uint8_t)('0' + digit));
    }
};

class Canvas : public Printer {
  public:
    Canvas();
    ~Canvas() override;
    int write(uint8_t letter) override;
    int write(uint8_t letter, int times);
    void move(int x, int y) {
        x_ = x;
        y_ = y;
    }

  protected:
    int x_ = 0, y_ = 0;
    uint8_t* pixels;
};

} // namespace gfx
