char said[600];
extern "C" const char* name_from_c(void);

struct Notes : Print {
  size_t write(uint8_t c) override { return said[strlen(said)] = c, 1; }
  template <class Value> Notes& operator<<(Value value) { return print(value), print('|'), *this; }
};

void tryTheCore() {
  Notes notes;
  notes << -12 << 2.5 << 'c' << byte(7) << F("flash") << name_from_c();
  notes.print(-1, HEX), notes.print(5, BIN), notes.print(0.125, 2), notes.println(1.5, 0);
  String text = String(" Tea ") + 4 + 'x' + 1.5f;
  notes << text << text.indexOf("4x") << text.substring(1, 4) << (text == " Tea 4x1.50");
  text.trim(), text.replace("4x", "for "), text.remove(9), text.toUpperCase();
  notes << text << String("42abc").toInt() << String(255, HEX) << 3 + text.substring(8);
  EEPROM.put(1, int16_t(0x1234));
  notes << EEPROM.read(0) << EEPROM[1] << map(5, 0, 10, 100, 200) << constrain(9, 0, 3) << B101;
  notes << random(1000) << random(10, 11) << min(1, 2L) << word(1, 2) << Serial.read();
}
