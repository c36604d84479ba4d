enum { WEIGHT, SETTINGS, TARE };

static const char* const words[][2] = {
    [WEIGHT] = {"Weight", "Gewicht"},
    [SETTINGS] = {"Settings", "Optionen"},
    [TARE] = {"Tare", "Tara"},
};
