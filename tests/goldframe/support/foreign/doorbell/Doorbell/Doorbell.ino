// It drives its display by itself.
#include <Chime.h>
#include <Thermometer.h>
#include <Wire.h>

#define SSD1306_ADDRESS 0x3C
const int buttonRingPin = 4;
Thermometer thermometer(5, MODEL_22);

void setup() {
    pinMode(buttonRingPin, INPUT);
    thermometer.begin();
    Chime::tune();
    send(0x00, 0xAF);
    send(0x00, 0x20);
    send(0x00, 0x00);
    send(0x40, 0xFF);
}

void loop() {
    if(digitalRead(buttonRingPin) == HIGH) send(0x40, Chime::pattern());
    delay(50);
}

void send(byte control, byte value) {
    Wire.beginTransmission(SSD1306_ADDRESS);
    Wire.write(control);
    Wire.write(value);
    Wire.endTransmission();
}
