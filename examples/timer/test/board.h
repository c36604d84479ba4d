#pragma once

/* A scene may change it. */
extern int battery_percent;
