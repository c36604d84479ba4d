# The firmware's own build, for a Cortex-M0. It knows nothing of goldframe.
CC = arm-none-eabi-gcc
CFLAGS = -mcpu=cortex-m0 -mthumb -Os -std=c11 -Wall -Wextra -Werror -Isrc
OBJECTS = $(patsubst %.c,%.o,$(wildcard src/*.c))

timer.elf: $(OBJECTS)
	$(CC) $(CFLAGS) --specs=nano.specs --specs=nosys.specs $^ -o $@

$(OBJECTS): $(wildcard src/*.h)

src/texts.c: $(wildcard i18n/*.json) tools/make_texts.py
	python3 tools/make_texts.py

.PHONY: clean
clean:
	rm -f timer.elf $(OBJECTS)
