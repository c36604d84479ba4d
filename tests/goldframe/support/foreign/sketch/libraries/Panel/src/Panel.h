/* A display library with the habits of those for Arduino. */
#include <Arduino.h>

class Panel : public Print {
  public:
    void begin();
    void clear();
    void invert();
    void show(int bus);
    void moveTo(int to) {
        x = 0, row = to;
    }
    size_t write(uint8_t c) override;

  private:
    void send(int bus, bool is_data, const uint8_t* from, size_t count);
    uint8_t bytes[8][128];
    int x, row;
};
