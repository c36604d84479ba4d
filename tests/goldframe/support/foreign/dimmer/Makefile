# As CubeMX writes one. The vendor's package lies outside the project, and this PC lacks it.
FIRMWARE = $(HOME)/STM32Cube/Repository/STM32Cube_FW_F1
C_SOURCES = \
Core/Src/main.c \
Core/Src/oled.c \
Core/Src/screens.c \
Core/Src/radio.c \
Drivers/STM32F1xx_HAL_Driver/Src/stm32f1xx_hal.c \
$(FIRMWARE)/Drivers/STM32F1xx_HAL_Driver/Src/stm32f1xx_hal_gpio.c
C_DEFS = -DUSE_HAL_DRIVER -DVERSION=\"1$(shell touch ran-a-command)\"
C_INCLUDES = -ICore/Inc -I$(FIRMWARE)/Drivers/CMSIS/Include
CFLAGS = -mcpu=cortex-m3 -mthumb $(C_DEFS) $(C_INCLUDES) -Og -Wall

build/%.o: %.c
	arm-none-eabi-gcc -c $(CFLAGS) $< -o $@
