const char one[] PROGMEM = "one", two[] PROGMEM = "two";
const char* const names[] PROGMEM = {one, two};

void drawScreen() {
  panel.clear();
  panel.moveTo(0);
  panel.print(F("Count: "));
  panel.print(count);
  panel.moveTo(7);
  panel.print((const __FlashStringHelper*)pgm_read_word(&names[count % 2]));
  panel.show(bus);
}

void throwAfterAWait() {
  delay(50);
  throw "no paper";
}

void catchAfterAWait() {
  try {
    throwAfterAWait();
  } catch (const char*) {
    delay(50);
    count = 100;
  }
}
