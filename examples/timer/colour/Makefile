# The colour model's own build. It shares all but gfx.c with the 1-bit model.
CC = arm-none-eabi-gcc
CFLAGS = -mcpu=cortex-m0 -mthumb -Os -std=c11 -Wall -Wextra -Werror -I../src
SOURCES = gfx.c $(filter-out ../src/gfx.c,$(wildcard ../src/*.c))

timer.elf: $(SOURCES) $(wildcard ../src/*.h)
	$(CC) $(CFLAGS) --specs=nano.specs --specs=nosys.specs $(SOURCES) -o $@

../src/texts.c: $(wildcard ../i18n/*.json) ../tools/make_texts.py
	$(MAKE) -C .. src/texts.c
