#include "../seen.h"
#include <EEPROM.h>
#include <Panel.h>

Panel panel;
int count, edges, port, analog, bus, task;
int y1, index;

void setup() {
  pinMode(4, INPUT_PULLUP);
  attachInterrupt(digitalPinToInterrupt(2), [] { edges++; }, FALLING);
  panel.begin();
}

void loop() {
  static bool wasDown;
  bool isDown = digitalRead(4) == LOW || digitalRead(7) == HIGH;
  count += isDown && !wasDown;
  wasDown = isDown;
  if (bit_is_clear(PIND, PIND4)) port = 1;
  if (analogRead(1) < 1000) analog = analogRead(A1);
  if (task == 1) tryTheCore();
  if (task == 2) panel.invert();
  if (task == 3) EEPROM.write(1024, 0);
  if (task == 4) throwAfterAWait();
  if (task == 5) catchAfterAWait();
  task = 0;
  drawScreen();
}
