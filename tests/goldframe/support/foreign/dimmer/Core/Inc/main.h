#include "stm32f1xx_hal.h"

#define BTN_UP_Pin GPIO_PIN_3
#define BTN_UP_GPIO_Port GPIOA
#define BTN_DOWN_Pin GPIO_PIN_3
#define BTN_DOWN_GPIO_Port GPIOB

void radio_start(void);
void show_level(int level);
