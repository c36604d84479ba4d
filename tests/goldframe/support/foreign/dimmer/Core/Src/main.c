#include "main.h"

#include "oled.h"

SPI_HandleTypeDef hspi1;

int main(void) {
    GPIO_InitTypeDef pins = {.Pull = GPIO_PULLUP};
    HAL_Init();
    __HAL_RCC_GPIOA_CLK_ENABLE();
    HAL_GPIO_Init(GPIOA, &pins);
    hspi1.Init.Mode = SPI_MODE_MASTER;
    if(HAL_SPI_Init(&hspi1) != HAL_OK) return 1;
    radio_start();
    oled_init();
    int level = 0;
    while(1) {
        if(HAL_GPIO_ReadPin(BTN_UP_GPIO_Port, BTN_UP_Pin) == GPIO_PIN_RESET) level = 1;
        if(HAL_GPIO_ReadPin(BTN_DOWN_GPIO_Port, BTN_DOWN_Pin) == GPIO_PIN_RESET) level = -1;
        show_level(level);
        HAL_Delay(50);
    }
}
