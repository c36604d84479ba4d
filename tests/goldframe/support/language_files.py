"""Files from elsewhere, and the language of each, for `fit --po` and the preview alike."""

PROJECT = {"en": None, "de": "de", "pt": "pt", "sr": "sr_RS@x", "es-MX": None, "zh": "zh_TW"}
# The name, the header's Language, and the language.
FILES = [
    ("pt_BR.po", "pt_BR", "pt_BR"),
    ("pt-br.po", None, "pt_BR"),
    ("pt_BR.po", "pt", "pt_BR"),
    ("pt.po", "pt_BR", "pt_BR"),
    ("final.po", "pt-BR", "pt_BR"),
    ("PL.PO", "", "pl"),
    ("final.po", "de_AT", "de_AT"),
    ("final (2).po", "de_DE.UTF-8", "de"),
    ("de_DE.po", "de_DE", "de_DE"),
    ("ka.po", "ka_GE", "ka"),
    ("sr@Latin.po", "sr", "sr@latin"),
    ("sr.po", "sr@latin", "sr@latin"),
    ("sr-latn-rs.po", "sr", "sr_Latn_RS"),
    ("es-419.po", "es", "es_419"),
    ("es_mx.po", "es", "es-MX"),
    ("zh (1).po", "zh_TW", "zh"),
    ("zh.po", "zh-Hans", "zh_Hans"),
    ("en_GB.po", "en", "en_GB"),
    ("fr.po", "de", "fr"),
    ("fr(1).po", "en", "fr"),
    ("fr.po", "French", "fr"),
    ("en.po", "de", "de"),
    ("new.po", "de", "de"),
    ("de_copy.po", "de", "de"),
    ("app-de.po", "de", "de"),
    ("tlh.po", None, "tlh"),
    ("final.po", "German", None),
]
