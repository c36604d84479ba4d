#include "paper.hpp"

void show_price() {
    Paper::print(0, "Pears");
    Paper::print(2, "3.20");
}
