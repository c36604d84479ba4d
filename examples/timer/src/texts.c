/* Written by tools/make_texts.py. The German is model-translated. */
#include "texts.h"

int language;

static const char* const texts[TEXT_COUNT][LANGUAGE_COUNT] = {
    [TEXT_NAME] = {"Tea timer", "Teeuhr"},
    [TEXT_MOTTO] = {"Never bitter again", "Nie wieder bitter"},
    [TEXT_CHOOSE] = {"Choose a tea", "Tee wählen"},
    [TEXT_GREEN] = {"Green tea", "Grüner Tee"},
    [TEXT_BLACK] = {"Black tea", "Schwarzer Tee"},
    [TEXT_HERBAL] = {"Herbal tea", "Kräutertee"},
    [TEXT_HOLD_FOR_SETTINGS] = {"Hold OK for settings", "OK halten: Optionen"},
    [TEXT_OK_PAUSES] = {"OK pauses", "OK hält an"},
    [TEXT_PAUSED] = {"Paused", "Angehalten"},
    [TEXT_HOLD_TO_CANCEL] = {"Hold OK to cancel", "OK halten: Abbruch"},
    [TEXT_READY] = {"Ready!", "Fertig!"},
    [TEXT_TAKE_OUT] = {"Take the leaves out", "Blätter entnehmen"},
    [TEXT_SETTINGS] = {"Settings", "Optionen"},
    [TEXT_SOUND] = {"Sound", "Ton"},
    [TEXT_LANGUAGE] = {"Language", "Sprache"},
    [TEXT_ABOUT] = {"About", "Über das Gerät"},
    [TEXT_BACK] = {"Back", "Zurück"},
    [TEXT_ON] = {"on", "an"},
    [TEXT_OFF] = {"off", "aus"},
    [TEXT_LANGUAGE_NAME] = {"English", "Deutsch"},
    [TEXT_VERSION] = {"Version", "Version"},
    [TEXT_BATTERY] = {"Battery", "Akku"},
    [TEXT_CHARGE] = {"Please charge it first", "Bitte zuerst laden"},
    [TEXT_PRESS_TO_WAKE] = {"Press a button", "Taste drücken"},
};

const char* text(Text which) {
    return texts[which][language];
}
