/* Written by `goldframe generate` from the PO files. Do not edit. */
/* clang-format off */
#include "gf_strings.h"

/* A placeholder is this byte, then how to write the value (d, + or k for a key), then its place. */
#define PLACEHOLDER '\377'

#ifdef GOLDFRAME
#include "gf_host.h"
/* The probe knows a string by its address, so two keys with one text must not share it. */
#define TEXT(key, forms) [key] = forms "\000\000" #key
#else
#define TEXT(key, forms) [key] = forms
#endif

const uint8_t gf_language_count = 2;

static const char* const codes[] = {"en", "ka"};

static const char* const texts[][GF_KEY_COUNT] = {
    { /* en */
        TEXT(STR_LANGUAGE_NAME, "ENGLISH"),
        TEXT(STR_SPLASH_TAGLINE, "A\243\374\325Ge\021gia"),
        TEXT(STR_MENU_ITEM_CONTINUE, "CONT\260UE"),
        TEXT(STR_MENU_ITEM_NEW_GAME, "NEW GAME"),
        TEXT(STR_MENU_ITEM_QUICK_NINES, "\376N\260\262"),
        TEXT(STR_MENU_ITEM_RULES, "RUL\262"),
        TEXT(STR_MENU_ITEM_SETTINGS, "SETT\260GS"),
        TEXT(STR_MENU_ITEM_ABOUT, "ABOUT"),
        TEXT(STR_START_OVER_QUESTION, "Y\213\023\244\004\206\263iX b\002lo\215\017St\010\006\227w\031\?"),
        TEXT(STR_START_OVER_ANSWER_KEEP, "NO\012\330EP IT"),
        TEXT(STR_START_OVER_ANSWER_GO_AHEAD, "Y\262\012S\245RT"),
        TEXT(STR_SETTINGS_NAME_LANGUAGE, "\331NGUAGE"),
        TEXT(STR_SETTINGS_NAME_KHISHTI, "KHISHTI"),
        TEXT(STR_SETTINGS_NAME_BOTS, "BOTS"),
        TEXT(STR_SETTINGS_BOTS_EASY, "EASY"),
        TEXT(STR_SETTINGS_BOTS_NORMAL, "NORM\332"),
        TEXT(STR_SETTINGS_BOTS_HARD, "HARD"),
        TEXT(STR_SETTINGS_FROM_NEXT_DEAL, "F\200\014\207xt`)"),
        TEXT(STR_ABOUT_NAME, "JZ\007i"),
        TEXT(STR_ABOUT_VERSION, "V\007si[\230.\333"),
        TEXT(STR_ABOUT_LICENCE, "MIT\231ic$\334"),
        TEXT(STR_STAGE_CAPTION, "S\245GE"),
        TEXT(STR_STAGE_QUICK, "\376N\260\262"),
        TEXT(STR_STAGE_ABOUT_RISING, "E]\006)\246\3251\243\264\265o`8"),
        TEXT(STR_STAGE_ABOUT_NINES, "F\3369\267"),
        TEXT(STR_STAGE_ABOUT_FALLING, "E]\006)\246\3258#\003d<n\2701"),
        TEXT(STR_STAGE_ABOUT_BLIND, "\337\022\004N\022\034: \271\272\340|\023e\002|r\267"),
        TEXT(STR_STAGE_ABOUT_QUICK, "A\341\021\006\273:7\3369\267"),
        TEXT(STR_SEAT_INITIAL_SOUTH, "S"),
        TEXT(STR_SEAT_INITIAL_WEST, "W"),
        TEXT(STR_SEAT_INITIAL_NORTH, "N"),
        TEXT(STR_SEAT_INITIAL_EAST, "E"),
        TEXT(STR_SEAT_NAME_WEST, "W\274"),
        TEXT(STR_SEAT_NAME_NORTH, "N\021\275"),
        TEXT(STR_SEAT_NAME_EAST, "Ea\215"),
        TEXT(STR_SEAT_DEALER, "D"),
        TEXT(STR_SEAT_TALLY, "\333/\026"),
        TEXT(STR_RANK_JACK, "J"),
        TEXT(STR_RANK_QUEEN, "Q"),
        TEXT(STR_RANK_KING, "K"),
        TEXT(STR_RANK_ACE, "A"),
        TEXT(STR_HEADER_DEAL, "\026/\333"),
        TEXT(STR_TRUMP_CARDS, "\026\243\015ch\000\026#\003\015ch\000"),
        TEXT(STR_TRUMP_NAME_IT, "N\033e\216\036"),
        TEXT(STR_TRUMP_YOU_NAMED, "\276\016\210}"),
        TEXT(STR_TRUMP_NAMING, "\277 \342\034\036"),
        TEXT(STR_TRUMP_NAMED, "\277\016\210}"),
        TEXT(STR_TRUMP_IS_SPADES, "Sp\343\217\345"),
        TEXT(STR_TRUMP_IS_HEARTS, "He\010\346\345"),
        TEXT(STR_TRUMP_IS_DIAMONDS, "Di\033[~\345"),
        TEXT(STR_TRUMP_IS_CLUBS, "Club\003\345"),
        TEXT(STR_TRUMP_IS_NONE, "No\036"),
        TEXT(STR_BIDDING_NO_BID, "\277:-"),
        TEXT(STR_BIDDING_BID, "\2341:\026"),
        TEXT(STR_BIDDING_DIAL, "BID"),
        TEXT(STR_BIDDING_BARRED, "NOT\230"),
        TEXT(STR_BIDDING_TURN, "\277 \201\347d\350"),
        TEXT(STR_BIDDING_TURN_BARRED, "\2341\220\031\351t`\347`\026"),
        TEXT(STR_BIDDING_OVER, "O\250\357\000O\250\357s\000"),
        TEXT(STR_BIDDING_UNDER, "\360\357\000\360\357s\000"),
        TEXT(STR_JOKER_CALL_TAKE, "\245\330"),
        TEXT(STR_JOKER_CALL_UNDERPLAY, "UN\361RP\331Y"),
        TEXT(STR_JOKER_CALL_DEMAND_SUIT, "HIGH S\261T"),
        TEXT(STR_JOKER_CALL_DEMAND_TRUMP, "HIGH TRUMP"),
        TEXT(STR_JOKER_CALL_LEAD_LOW, "UN\361RP\331Y"),
        TEXT(STR_RESULT_TITLE, "\361\332\230"),
        TEXT(STR_RESULT_TOTAL, "TO\245L"),
        TEXT(STR_STANDINGS_DEALS, "\026-\333"),
        TEXT(STR_GAME_OVER_TITLE, "GAME OVER"),
        TEXT(STR_GAME_OVER_YOU_WIN, "\276\236\022!"),
        TEXT(STR_GAME_OVER_WINS, "\277\236\362"),
        TEXT(STR_GAME_OVER_PLACE, "\026."),
        TEXT(STR_NOTICE_WHAT_LOAD_SETTINGS, "\303r\252\014}tt\350s"),
        TEXT(STR_NOTICE_WHAT_LOAD_GAME, "\303r\252\014\363\004\273"),
        TEXT(STR_NOTICE_WHAT_STORE_SETTINGS, "\303\363\014}tt\350s"),
        TEXT(STR_NOTICE_WHAT_SAVE_GAME, "\303\363\014\273"),
        TEXT(STR_NOTICE_WHAT_DELETE_GAME, "\303\364move\014o\221\363"),
        TEXT(STR_NOTICE_RECOVERED, "A7il\263\365d\033ag\304"),
        TEXT(STR_NOTICE_WHY_NO_CARD, "&\007\002\201\037 SD#."),
        TEXT(STR_NOTICE_WHY_FULL, "^SD\243\201fuX."),
        TEXT(STR_NOTICE_WHY_DAMAGED, "^\305l\002\201d\033ag\304."),
        TEXT(STR_NOTICE_WHY_NEWER, "^\305l\002\201f\200; \207w\"JZ\007i."),
        TEXT(STR_NOTICE_WHY_RECOVERED, "I\346sp\211c\253y\236\365lo\343\304."),
        TEXT(STR_NOTICE_WHY_FAILED, "^SD\243\364p\021te\004\011 \007r\021."),
        TEXT(STR_NOTICE_OK, "OK"),
        TEXT(STR_NOTICE_ANSWER_STAY, "S\245Y"),
        TEXT(STR_NOTICE_ANSWER_QUIT, "\326T"),
        TEXT(STR_RULES_GOAL_TITLE, "THE GO\332"),
        TEXT(STR_RULES_GOAL_BID, "S\031\222<\220\227\202\003|\236iX\241e,\005$\241\002exactly\366m\227."),
        TEXT(STR_RULES_GOAL_SEATS, "\276 \211S\013\275\306\274\012N\021t\223>Ea\307\211bots\017&\007\002\211\037\001\015m\246\224\001urn\003go\016lo\030wi}."),
        TEXT(STR_RULES_CARDS_TITLE, "CARDS"),
        TEXT(STR_RULES_CARDS_DECK, "^de\030\222\36536\267\310\311ri}\003\3256\27010,\005$ J,`Q,`K,`A."),
        TEXT(STR_RULES_CARDS_JOKERS, "Two\367\003\364@a\334\014bl\312\023ix\034\310\254h\365\037\225\032."),
        TEXT(STR_RULES_DEALS_TITLE, "\361\332S"),
        TEXT(STR_RULES_DEALS_STAGES, "A \273\012\021 pulka\012\20124\247\003\0227\213\023tag\034."),
        TEXT(STR_RULES_DEALS_SIZES, "H\011~gr<7\2261#\2708\012\215\031;\00697\0217\266s,\005$\341r\022k7\2268\2701\017F\336\337\022\004N\022\217$d\014\273."),
        TEXT(STR_RULES_DEALS_DEALER, "^\305r\307)\"\201r\224_\012\224\014) pass\034\313l\272t\017^\314\007\023\255[\014)\007'\003l\272t."),
        TEXT(STR_RULES_TRUMP_TITLE, "TRUMP"),
        TEXT(STR_RULES_TRUMP_TURNED, "W\2568#\003\0217ew\007\315\207x\316\010\004\317\001ur\207\004\264 >\255\257\203\317\036\310\254me\011\003\037\036."),
        TEXT(STR_RULES_TRUMP_NAMED, "W\2569\267\315\314\"\342\217a\311\021\351\036."),
        TEXT(STR_RULES_BIDS_TITLE, "BIDS"),
        TEXT(STR_RULES_BIDS_ORDER, "F\200\014\314\"[\012\015c\223\177\"\320[\334:7\2260 \264\313c\010~\022\222\224."),
        TEXT(STR_RULES_BIDS_HOOK, "^)\"\320la\215\321m\031 \237m\212e\014\320\343\004\264\313n\027b\"{\202s\017So\023_e[\002\322w\031\003m\317s\034."),
        TEXT(STR_RULES_BIDS_BLIND, "In \337\022\004N\022\034,\370\201\342e\004>aX \320\211m\343\002b\272\340\227[\002}\217a#."),
        TEXT(STR_RULES_PLAY_TITLE, "P\331Y"),
        TEXT(STR_RULES_PLAY_LEAD, "^\314\"l\015~\227#\306\210e\250\241\217a\202\231\252\371\207xt."),
        TEXT(STR_RULES_PLAY_FOLLOW, "Fo\372\311if\323\016\011\373f\351t\012|\220u\307\177;\036\306\256\207\032h\007\012\177 \227#\017\276 \207v\"h\244\270b\015\006a#."),
        TEXT(STR_RULES_PLAY_WINNER, "^h]\274\036\241\034\216\202\306\256\037\370\022 \032\315h]\034\316\010\004{\014le\004\257\203do\034."),
        TEXT(STR_RULES_JOKER_TITLE, "JO\330RS"),
        TEXT(STR_RULES_JOKER_ANY_TIME, "\276\220\031 \177;\254\022 @ac\002\232\227#\373\006\322w\031\003\207e~a\016aX."),
        TEXT(STR_RULES_JOKER_FOLLOWING, "Wh$\3237o\372\012T\212\263\362\216\202 >\360\177\231o}\003\032."),
        TEXT(STR_RULES_JOKER_DEMAND, "Wh$\323\231\252\012H]\311dem\011~a\311\232|r\016\210i\334:;X\236\210 \210\221\203mu\307\177\216ir\324\034\316\010\004\232\032\012\021;\367\017^r\034\006\177;\003u\257\322\017H]\370dem\224s\036\003\022\014s\033\263\031."),
        TEXT(STR_RULES_JOKER_HIGH, "A\324\254b\015\346e\250y#,\036s*o\017Of\001wo\324\367s\315lat\"[\263\362."),
        TEXT(STR_RULES_JOKER_LOW, "L\015\004w\256\360\177\321| \342\002a\225\032\242t\014o\275\007\003fo\372;\003u\257\322\017Y\213\254w\022\003[ly if\351 [\002\177s\366\257\032\012a\370\021;\324\367."),
        TEXT(STR_RULES_SCORE_TITLE, "SCORE"),
        TEXT(STR_RULES_SCORE_EXACT, "An exac\006\233sc\021\21750\012@u\00350;\202."),
        TEXT(STR_RULES_SCORE_SWEEP, "Bi\004e\250y\202 \224\241e\216m;X\321|\023c\340100;\202 \022\215\252."),
        TEXT(STR_RULES_SCORE_MISS, "A\220\317}\004\347\012ov\"\021 u\251\012sc\021\21710;\202\241$."),
        TEXT(STR_RULES_SCORE_KHISHTI, "Bi\0041 \021\220\340\224\241\002\037\207:\366\201a kh\317hti\373\316o\215\003200\012\021 500 if\323\023e\006\203so."),
        TEXT(STR_RULES_SCORE_WINNER, "^h]\274*t\322\236\362\017Ti\217go \022\023\015\006\021\235: S\013\275\012W\274\012N\021\275\012Ea\215."),
        TEXT(STR_RULES_QUICK_TITLE, "\376N\260\262"),
        TEXT(STR_RULES_QUICK_GAME, "A\341\021\006\374{7\3369#\246\037n\002{\216m bl\022d."),
        TEXT(STR_RULES_SCREEN_TITLE, "THE \245BLE"),
        TEXT(STR_RULES_SCREEN_HEADER, "&e*p\231\022\002sh<s\216\036\315) >\255size\310\006\255$d\012+2\220e\011s\242t\014\320\2112 o\250\014n\027b\"{\202\246>-2\242t\216y \2112 u\251."),
        TEXT(STR_RULES_SCREEN_SEATS, "1/3;\006a\023\015\006me\011s*Z 1\012\2333\373\006\201l\203[\366s\015t's\001urn\017D\220\010k\371)\007\321a\023maX \010r<\236\210\231\252s."),
        TEXT(STR_RULES_SCREEN_CARDS, "\337\312\225\255\211\305X\304\012\364\004\257\255\211\210\372\310\243w\256\0377r\033\002c\011\237b\002\177\304\017^\010r< [;\254po\022\346\2647\021\324\012d<n7\021\231<."),
        TEXT(STR_RULES_KEYS_TITLE, "\330YS"),
        TEXT(STR_RULES_KEYS_CHOOSE, "L\272\006>R]\316\210o}\017O\327\177\246c[\305rm\003\021\023kip\003a pau}."),
        TEXT(STR_RULES_KEYS_UP, "Up\341<\371\215\224\350s\306h$\323 \347\012Up7ir\307go\034\313n\027b\007\321D<n b\312\313c\010ds."),
        TEXT(STR_RULES_KEYS_BACK, "B\312\023\214\034\014\374>\314\371m$u\017Ho\221B\312*\023\214\002>qu\032."),
        TEXT(STR_NUMBER_RANK, "\026"),
        TEXT(STR_NUMBER_SIZE, "\026"),
        TEXT(STR_NUMBER_BID, "\026"),
        TEXT(STR_NUMBER_BALANCE, "\377+0"),
        TEXT(STR_NUMBER_STAGE, "\026"),
        TEXT(STR_NUMBER_KHISHTI, "\026"),
        TEXT(STR_NUMBER_SCORE, "\026"),
        TEXT(STR_NUMBER_GAIN, "\377+0"),
        TEXT(STR_NUMBER_TOTAL, "\026"),
    },
    { /* ka */
        TEXT(STR_LANGUAGE_NAME, "R\016\037U\003"),
        TEXT(STR_SPLASH_TAGLINE, "R\016\037Ut;\205\003"),
        TEXT(STR_MENU_ITEM_CONTINUE, "\206\314\022\001\253>P"),
        TEXT(STR_MENU_ITEM_NEW_GAME, "\005\256z"),
        TEXT(STR_MENU_ITEM_QUICK_NINES, "\360{"),
        TEXT(STR_MENU_ITEM_RULES, "\270\361{"),
        TEXT(STR_MENU_ITEM_SETTINGS, "\362\240\206P"),
        TEXT(STR_MENU_ITEM_ABOUT, "]\361\005\256\014"),
        TEXT(STR_START_OVER_QUESTION, "\315\005\256U\013\205\013l\250\020P'\233F\234\316m*\010\254n\015\227\?"),
        TEXT(STR_START_OVER_ANSWER_KEEP, "\363"),
        TEXT(STR_START_OVER_ANSWER_GO_AHEAD, "\364\003"),
        TEXT(STR_SETTINGS_NAME_LANGUAGE, "\"\002"),
        TEXT(STR_SETTINGS_NAME_KHISHTI, "\026\317\027\003"),
        TEXT(STR_SETTINGS_NAME_BOTS, "\207\015\242{"),
        TEXT(STR_SETTINGS_BOTS_EASY, "\035\016\027\320\003"),
        TEXT(STR_SETTINGS_BOTS_NORMAL, "\012Z\030V\011"),
        TEXT(STR_SETTINGS_BOTS_HARD, "\022\037U\003"),
        TEXT(STR_SETTINGS_FROM_NEXT_DEAL, "]\321\023\365mo\014\322\006"),
        TEXT(STR_ABOUT_NAME, "\001g\003"),
        TEXT(STR_ABOUT_VERSION, "\017\032\012^\271.\366"),
        TEXT(STR_ABOUT_LICENCE, "\020\010\252\"p^: MIT"),
        TEXT(STR_STAGE_CAPTION, "|\005\236\003"),
        TEXT(STR_STAGE_QUICK, "\360{"),
        TEXT(STR_STAGE_ABOUT_RISING, "\022\017\323\215@1\3708\216\325\006"),
        TEXT(STR_STAGE_ABOUT_NINES, "\015\227\026}\215\033\371-\214\372X"),
        TEXT(STR_STAGE_ABOUT_FALLING, "\022\017\323\215@8\3701\216\325\006"),
        TEXT(STR_STAGE_ABOUT_BLIND, "\207\373\025\\j{\217\210t;\243\001\326*<"),
        TEXT(STR_STAGE_ABOUT_QUICK, "\035\026\272\273\004\327}\215\033\371-\214\372X"),
        TEXT(STR_SEAT_INITIAL_SOUTH, "\012"),
        TEXT(STR_SEAT_INITIAL_WEST, "\023"),
        TEXT(STR_SEAT_INITIAL_NORTH, "_"),
        TEXT(STR_SEAT_INITIAL_EAST, "\002"),
        TEXT(STR_SEAT_NAME_WEST, "\023%*\374"),
        TEXT(STR_SEAT_NAME_NORTH, "_\022\023\275\011\007\237"),
        TEXT(STR_SEAT_NAME_EAST, "H\035\330*\020."),
        TEXT(STR_SEAT_DEALER, "D"),
        TEXT(STR_SEAT_TALLY, "\366/h"),
        TEXT(STR_RANK_JACK, "J"),
        TEXT(STR_RANK_QUEEN, "Q"),
        TEXT(STR_RANK_KING, "K"),
        TEXT(STR_RANK_ACE, "A"),
        TEXT(STR_HEADER_DEAL, "h/\366"),
        TEXT(STR_TRUMP_CARDS, "\037X\011uh\302\240\001$\003\000"),
        TEXT(STR_TRUMP_NAME_IT, "\002\261\003\262\331"),
        TEXT(STR_TRUMP_YOU_NAMED, "\315 \002\261\003\006"),
        TEXT(STR_TRUMP_NAMING, "\332\375\012"),
        TEXT(STR_TRUMP_NAMED, "\332\211&<Y"),
        TEXT(STR_TRUMP_IS_SPADES, "n\017*\334"),
        TEXT(STR_TRUMP_IS_HEARTS, "\206U\334"),
        TEXT(STR_TRUMP_IS_DIAMONDS, "\314\030\022\334"),
        TEXT(STR_TRUMP_IS_CLUBS, "\276\017\016\334"),
        TEXT(STR_TRUMP_IS_NONE, "\207\007\226\003"),
        TEXT(STR_BIDDING_NO_BID, "\332:-"),
        TEXT(STR_BIDDING_BID, "\2631:h"),
        TEXT(STR_BIDDING_DIAL, "\037q\003"),
        TEXT(STR_BIDDING_BARRED, "\363\271"),
        TEXT(STR_BIDDING_TURN, "\332 \376v\012"),
        TEXT(STR_BIDDING_TURN_BARRED, "\2631 (\363\271)"),
        TEXT(STR_BIDDING_OVER, "\270\314r\257\017\002:\271\302\240p\007\223\035|\003\000"),
        TEXT(STR_BIDDING_UNDER, "]|\"\017\002:\271\302\240\005\277^\000"),
        TEXT(STR_JOKER_CALL_TAKE, "~z"),
        TEXT(STR_JOKER_CALL_UNDERPLAY, "\023\335z"),
        TEXT(STR_JOKER_CALL_DEMAND_SUIT, "~z"),
        TEXT(STR_JOKER_CALL_DEMAND_TRUMP, "\001\331"),
        TEXT(STR_JOKER_CALL_LEAD_LOW, "\001\177\330"),
        TEXT(STR_RESULT_TITLE, "\023\215\271"),
        TEXT(STR_RESULT_TOTAL, "\276\024\003"),
        TEXT(STR_STANDINGS_DEALS, "h-\366"),
        TEXT(STR_GAME_OVER_TITLE, "\023%%\022U\003"),
        TEXT(STR_GAME_OVER_YOU_WIN, "\315`\011G\006!"),
        TEXT(STR_GAME_OVER_WINS, "\332 GY"),
        TEXT(STR_GAME_OVER_PLACE, "h."),
        TEXT(STR_NOTICE_WHAT_LOAD_SETTINGS, "\362\240\206\336\337\251F\242\017\036\037\002"),
        TEXT(STR_NOTICE_WHAT_LOAD_GAME, "\037e\013\337\251F\242\017\036\037\002"),
        TEXT(STR_NOTICE_WHAT_STORE_SETTINGS, "\362\240\206\336\337\250\006\010\326\002"),
        TEXT(STR_NOTICE_WHAT_SAVE_GAME, "\037e\013\337\250\006\010\326\002"),
        TEXT(STR_NOTICE_WHAT_DELETE_GAME, "\001\253\300\013\205\013\337l\250V\002"),
        TEXT(STR_NOTICE_RECOVERED, "\001\244F\232}\322j\023\002"),
        TEXT(STR_NOTICE_WHY_NO_CARD, "SD\004\221\016\005\227\301ms\340"),
        TEXT(STR_NOTICE_WHY_FULL, "SD\004\221\016\005\227\013\241\265\006\303"),
        TEXT(STR_NOTICE_WHY_DAMAGED, "\001\244F\232}\322j\023\303"),
        TEXT(STR_NOTICE_WHY_NEWER, "\001\244F\232\013\243\001\244\022\011\211\256V\013\225\032\012\003\021\002\303"),
        TEXT(STR_NOTICE_WHY_RECOVERED, "_F\242\017\036\037\025\233\021L%\020\003."),
        TEXT(STR_NOTICE_WHY_FAILED, "SD\004\221\016\005\227;\250\007\252\023\015\233\303"),
        TEXT(STR_NOTICE_OK, "\001#\206\003"),
        TEXT(STR_NOTICE_ANSWER_STAY, "\023\016_\"\002"),
        TEXT(STR_NOTICE_ANSWER_QUIT, "\206%w\002"),
        TEXT(STR_RULES_GOAL_TITLE, "\035\010\226\034\003"),
        TEXT(STR_RULES_GOAL_BID, "\037q\003\033\240\325\"\343=\177\014\033b\226\030\012\027< \010\233\023\"\013\177\344"),
        TEXT(STR_RULES_GOAL_SEATS, "\315\004\241\024\026\022\007\227\013\256\016'\223%*\374\033\251\022\023\275\011\007\227}\002 H\035\011\031\012*\031r\227\013\221\015\242\014\301j'\247\300\025\227*\021\037\017;\205v\012\033\241w\025\241\002\005\227\021\345\022;\233\010\233\016\031\304\346\213X\004\222<<\266"),
        TEXT(STR_RULES_CARDS_TITLE, "\001$\003"),
        TEXT(STR_RULES_CARDS_DECK, "\023yZL36\216^'\223\335\020\305\034`H\020\021\364\": 6@7@8@9@10@J@Q@K@A."),
        TEXT(STR_RULES_CARDS_JOKERS, "]*\013\224q\012\003\031\002N\234\213;[\252w<\004\347\306^'g=\233y\301\211\245\017\340"),
        TEXT(STR_RULES_DEALS_TITLE, "\023\215"),
        TEXT(STR_RULES_DEALS_STAGES, "\037e\003@\034\030\004\236U\364\002@24m\215\025b\327\004\224\027\005\236< \010\247\015\244\303"),
        TEXT(STR_RULES_DEALS_SIZES, "\276\201\240G\023P 1\3708\216\325\006\267\032\262\327\276\201\371\267\032\3508\3701-\035\023\006'\221\272\011=\327\013\221\373\025\\j^."),
        TEXT(STR_RULES_DEALS_DEALER, "\001\236\036\300}\024\031\022\003N\222\213>\013\250\321\274\017sX\375\002\267\032\262\240G\307\016\001&c\320\004\222<<\266 \010\254nY\345\033\225\351\316m\024\031\022\003N\222\014\346;\233\016\001&c\320\004\226\266"),
        TEXT(STR_RULES_TRUMP_TITLE, "\001\331"),
        TEXT(STR_RULES_TRUMP_TURNED, "\304 8 \352[\277\014t}o\023\002\033\250\321\023\365tL\010\256\012c\336b\233\021\307y\334'g\013\221\007\226=\234\317c\265\217E\301\202\266"),
        TEXT(STR_RULES_TRUMP_NAMED, "\360\014]}\024\270n\204\227*<\375=Eu\352\221\007\226\340"),
        TEXT(STR_RULES_BIDS_TITLE, "\037R\035\002"),
        TEXT(STR_RULES_BIDS_ORDER, "\276\032m\024\270n{\267\032\006m\034\016N\251x\234\204\227X\015\257\032 \376v\"\004\240\010&\017\012\217\234U\305\034\216\014;\240\005\235\031\023x\234\011N\221\325\344"),
        TEXT(STR_RULES_BIDS_HOOK, "\023\024\031\022\003N\222\213>\013\221\272\011u\376v\012'[\210\024;\257\024t\014;\240\005\235\023\"v%\202\004\243c\023\025\222\005\243\027\272\023\361@\024\010\242\015\233\004\225\353\310\004\247\354>\037\017;\252\023P."),
        TEXT(STR_RULES_BIDS_BLIND, "\207\373\025\\j\014]\264u\333\"\004b\240\010&\017u\376v\"`\034\024\033\241\034\024\216=\326*\"."),
        TEXT(STR_RULES_PLAY_TITLE, "\012w\002"),
        TEXT(STR_RULES_PLAY_LEAD, "\023\024\270n\204\234\014\021\035\003\201$=\251\024\273\021'\225\351\316\343=\177Y\033\250\321\023\365 ;\251\024\273\266"),
        TEXT(STR_RULES_PLAY_FOLLOW, "\035y=\243c\023\002\211\260n\017\006'\311\202\004\222n\265\033E\013\243c\023\323<\011'\311\202\316 ;\222n\265\033\223<\262\234\014\021\035\003\032t\003'\233H\020;\223<\336\225V\031\023\213\030\346P\202\202\266"),
        TEXT(STR_RULES_PLAY_WINNER, "\026>u\353\014=\243~r\241\264\003'\311\004E\301ms\012@\353\014=\251\024\330U\307y;\243~r\241t\003."),
        TEXT(STR_RULES_JOKER_TITLE, "\001g\003"),
        TEXT(STR_RULES_JOKER_ANY_TIME, "\001g\013\234\014\021\035\003\032t;[\252w<\004\250\365\010\253\020\003\323<\011'\227\034\211&<\014\033\240\015\222\015\240\004\205v."),
        TEXT(STR_RULES_JOKER_FOLLOWING, "\012\026\017;\241w\322\350\312~z\313\343u\353Y@\312\023\335z\313\004\231\013\227\035v\340"),
        TEXT(STR_RULES_JOKER_DEMAND, "\315=\241w\322\350\312~z\313\004\250\"u\016_\007\243\020`yuX\026\354\012\217\225\021\310\004\260n\265\267\021\013\243~r\241tL\352g\013\243c\023\323<\330'\241\026\017\204\355\007\243\020\014\022\320\004\205v\". \312\001\331\313 %s\350X\026\354=\243~r\241\004E\340"),
        TEXT(STR_RULES_JOKER_HIGH, "~V\306\013\247\300\372=a\221c\021\033E\012\310'\347\307HV\306\305\034`\007\347\350GY."),
        TEXT(STR_RULES_JOKER_LOW, "\304\211&<\014 \312\001\177\330\313@%\005\212\014`y=b\241\026\017\204\233%\004\355\007\243\020\014\022\320`\010\260N\247\017\213j'\250\"\306\307\026\272\273`Z\351 \353Y\033\311\202*\351m<\011\004\224=\233y\003\033EL\034`HV\306\003."),
        TEXT(STR_RULES_SCORE_TITLE, "RU{"),
        TEXT(STR_RULES_SCORE_EXACT, "p\030\012\027\013[\210\024\003: 5\356\357\025b\231\305s 5\356\247\354>\004\254H\014U\343p\344"),
        TEXT(STR_RULES_SCORE_SWEEP, "\304\004\247\300\025\212\013\210\013b\247\300\025\177\006\033\241\034\310w\273\004\227X\015\250L10\356\357\025\222\007\254\032P."),
        TEXT(STR_RULES_SCORE_MISS, "\304\004[\210\024p\006`|L\352[\277\204\177\006\033\227X\011\343]L1\356\357\025\222\007\254\032P."),
        TEXT(STR_RULES_SCORE_KHISHTI, "\304 1 \034`|\013\210\013b\225\032\005\244\032\013\177\006\033\224=\256\317\027^'\222\005\277\023P 20\356\357\002@\324500\033\311 %\006`\011\036\206\344"),
        TEXT(STR_RULES_SCORE_WINNER, "GY\345\033\225\021\310`|\013\257\024L\005\245\017\012'\244\022\361\004\240G\013\254n\017|\012\217\241\024\026\022\007\237\033\223%*\374\033\251\022\023\275\011\007\237@H\035\011\031\012*\031\374."),
        TEXT(STR_RULES_QUICK_TITLE, "\360{"),
        TEXT(STR_RULES_QUICK_GAME, "\362\277\262\205\003\217\327}o\336\371-\214\372X.\202\316\004\224\022\037\301\202;\221\373\303"),
        TEXT(STR_RULES_SCREEN_TITLE, "\035\314\305\002"),
        TEXT(STR_RULES_SCREEN_HEADER, "p\321\015\227\004\251\034=\331\033\223o\014;\234\015\233\032\013b$\014;\240\005\235\023\"v\002'\221\272\015\250L+2\004\234\317c\265\033\240\015\233\004\347\013\212X`|\003\025[\210\024L(\270\314r\257\017\002)@-2\004\231\013\347X\004[\277Y (]|\"\017\002)."),
        TEXT(STR_RULES_SCREEN_SEATS, "1/3\004\234\317c\265\217\177\011 1\033\210\002 3'\225\021\013\241w\310\002\002\267\021\013\240\010&\017\204[\227\023P. Dm\024\031\022\003N\222\213\006\346^\033\236\005\242\363\345\016\013\231L\005\355\"Y\033\225\351\004\251\024\273\266"),
        TEXT(STR_RULES_SCREEN_CARDS, "]*\307y\204\250s\031\012\213\030\346^\033\254X\020\204\252\016\003>\003'\243_\016_\011\216=\225\032 Xe\014.\345\016\306p\006\211\355\"Y\267Hz\025\311m\335z."),
        TEXT(STR_RULES_KEYS_TITLE, "\001\246\275\005\231{"),
        TEXT(STR_RULES_KEYS_CHOOSE, "\035\016\001&\"\025b\233\016\276\017\"\025\246\275\005\231X\375. OK <y\030\022Y \352\236\005\243p%\004\242\354Y."),
        TEXT(STR_RULES_KEYS_UP, "p\007b\246\275\005\231\013\357Y\211\355\"Y'\227R\035\021% ;\257\201\240\010&\017p\262\222<<\021\033\245\017\007b\231t\014p\262\222\335\022\030cY."),
        TEXT(STR_RULES_KEYS_BACK, "\312\030\364\034\313\004\205u\010\326*=b\233\"\010\243=\256\012c\021'\222%\031w\021\031\037\017;\223\305\026\034=\223\002\005\255\036\344"),
    },
};

/* By language: the two bytes that a byte of the texts stands for, or zeros if for itself. */
static const uint8_t pairs[][256][2] = {
    { /* en */
 [1] = {32, 116}, [2] = {101, 32}, [3] = {115, 32}, [4] = {100, 32}, [5] = {1, 104},
 [6] = {116, 32}, [7] = {101, 114}, [8] = {97, 114}, [9] = {97, 110}, [10] = {44, 32},
 [11] = {111, 117}, [12] = {5, 2}, [13] = {101, 97}, [14] = {32, 99}, [15] = {46, 32},
 [16] = {1, 114}, [17] = {111, 114}, [18] = {105, 110}, [19] = {32, 115}, [20] = {255, 100},
 [21] = {14, 8}, [22] = {20, 48}, [23] = {117, 109}, [24] = {99, 107}, [25] = {97, 121},
 [26] = {105, 116}, [27] = {97, 109}, [28] = {101, 115}, [29] = {16, 23}, [30] = {29, 112},
 [31] = {110, 111}, [34] = {7, 32}, [35] = {21, 100}, [36] = {101, 110}, [37] = {98, 105},
 [38] = {84, 104}, [40] = {100, 13}, [41] = {40, 108}, [42] = {1, 111}, [55] = {32, 102},
 [59] = {32, 97}, [60] = {111, 119}, [61] = {105, 24}, [62] = {9, 4}, [64] = {112, 108},
 [88] = {108, 108}, [90] = {111, 107}, [91] = {111, 110}, [92] = {105, 103}, [93] = {92, 104},
 [94] = {38, 2}, [95] = {111, 109}, [96] = {194, 160}, [123] = {111, 102}, [124] = {121, 11},
 [125] = {115, 101}, [126] = {100, 3}, [127] = {64, 25}, [128] = {114, 95}, [129] = {105, 3},
 [130] = {16, 61}, [131] = {105, 6}, [132] = {32, 106}, [133] = {132, 90}, [134] = {103, 27},
 [135] = {110, 101}, [136] = {104, 111}, [137] = {8, 2}, [138] = {97, 107}, [139] = {11, 114},
 [140] = {97, 118}, [141] = {115, 116}, [142] = {5, 101}, [143] = {101, 3}, [144] = {32, 109},
 [145] = {108, 4}, [146] = {32, 104}, [147] = {104, 32}, [148] = {9, 100}, [149] = {19, 117},
 [150] = {128, 32}, [151] = {9, 121}, [152] = {32, 22}, [153] = {32, 108}, [154] = {123, 32},
 [155] = {37, 4}, [156] = {255, 107}, [157] = {100, 7}, [158] = {32, 119}, [159] = {31, 6},
 [161] = {1, 138}, [162] = {5, 97}, [163] = {21, 4}, [164] = {140, 101}, [165] = {84, 65},
 [166] = {115, 10}, [167] = {32, 41}, [168] = {118, 7}, [169] = {110, 157}, [170] = {13, 100},
 [171] = {111, 112}, [172] = {133, 34}, [173] = {26, 3}, [174] = {26, 147}, [175] = {115, 117},
 [176] = {73, 78}, [177] = {85, 73}, [178] = {69, 83}, [179] = {2, 119}, [180] = {117, 112},
 [181] = {96, 116}, [182] = {139, 167}, [183] = {35, 115}, [184] = {42, 32}, [185] = {155, 98},
 [186] = {101, 102}, [187] = {134, 101}, [188] = {28, 116}, [189] = {116, 104}, [190] = {89, 11},
 [191] = {156, 48}, [192] = {67, 11}, [193] = {192, 145}, [195] = {193, 159}, [196] = {101, 100},
 [197] = {102, 105}, [198] = {15, 87}, [199] = {115, 6}, [200] = {15, 65}, [201] = {149, 131},
 [202] = {97, 24}, [203] = {42, 12}, [204] = {171, 36}, [205] = {44, 12}, [206] = {6, 99},
 [207] = {105, 115}, [208] = {37, 126}, [209] = {10, 62}, [210] = {97, 108}, [211] = {32, 124},
 [212] = {146, 93}, [213] = {102, 150}, [214] = {81, 177}, [215] = {75, 32}, [216] = {75, 69},
 [217] = {76, 65}, [218] = {65, 76}, [219] = {20, 49}, [220] = {99, 101}, [221] = {182, 3},
 [222] = {221, 154}, [223] = {66, 108}, [224] = {17, 2}, [225] = {19, 104}, [226] = {110, 27},
 [227] = {97, 100}, [228] = {8, 101}, [229] = {228, 30}, [230] = {116, 3}, [231] = {37, 100},
 [232] = {18, 103}, [233] = {32, 31}, [234] = {45, 185}, [235] = {234, 121}, [236] = {235, 152},
 [237] = {236, 181}, [238] = {237, 114}, [239] = {238, 61}, [240] = {85, 169}, [241] = {68, 69},
 [242] = {18, 115}, [243] = {115, 164}, [244] = {114, 101}, [245] = {97, 3}, [246] = {162, 6},
 [247] = {133, 7}, [248] = {30, 32}, [249] = {115, 12}, [250] = {88, 60}, [251] = {15, 73},
 [252] = {134, 2}, [253] = {214, 67}, [254] = {253, 215},
    },
    { /* ka */
 [1] = {225, 131}, [2] = {1, 144}, [3] = {1, 152}, [4] = {32, 1}, [5] = {2, 1},
 [6] = {1, 148}, [7] = {6, 1}, [8] = {3, 1}, [9] = {1, 157}, [10] = {1, 161},
 [11] = {3, 4}, [12] = {7, 145}, [13] = {9, 1}, [14] = {5, 160}, [15] = {1, 149},
 [16] = {1, 154}, [17] = {8, 161}, [18] = {1, 160}, [19] = {1, 147}, [20] = {5, 155},
 [21] = {2, 4}, [22] = {1, 174}, [23] = {1, 162}, [24] = {1, 163}, [25] = {194, 173},
 [26] = {7, 160}, [27] = {44, 4}, [28] = {5, 156}, [29] = {1, 155}, [30] = {8, 160},
 [31] = {1, 151}, [34] = {7, 156}, [35] = {153, 14}, [36] = {35, 23}, [37] = {5, 161},
 [38] = {170, 22}, [39] = {46, 4}, [42] = {5, 149}, [59] = {17, 4}, [60] = {5, 147},
 [61] = {10, 4}, [62] = {7, 154}, [64] = {44, 32}, [66] = {153, 13}, [67] = {66, 150},
 [69] = {67, 30}, [70] = {2, 8}, [71] = {8, 146}, [72] = {5, 166}, [76] = {3, 32},
 [78] = {25, 1}, [80] = {12, 2}, [82] = {1, 165}, [85] = {24, 16}, [86] = {5, 154},
 [87] = {255, 100}, [88] = {8, 151}, [89] = {12, 10}, [90] = {5, 168}, [91] = {156, 5},
 [92] = {38, 18}, [93] = {1, 168}, [94] = {3, 2}, [95] = {1, 169}, [96] = {4, 155},
 [97] = {175, 13}, [98] = {147, 21}, [99] = {1, 156}, [101] = {20, 90}, [102] = {97, 153},
 [103] = {102, 26}, [104] = {87, 48}, [105] = {226, 128}, [106] = {3, 28}, [108] = {172, 70},
 [109] = {4, 147}, [110] = {1, 167}, [111] = {14, 71}, [112] = {1, 150}, [113] = {82, 15},
 [114] = {16, 7}, [115] = {7, 149}, [116] = {11, 36}, [117] = {10, 32}, [118] = {13, 145},
 [119] = {15, 16}, [120] = {6, 78}, [121] = {37, 23}, [122] = {86, 3}, [123] = {12, 3},
 [124] = {7, 162}, [125] = {11, 147}, [126] = {29, 72}, [127] = {108, 166}, [129] = {26, 4},
 [130] = {32, 14}, [132] = {12, 11}, [133] = {151, 101}, [134] = {1, 146}, [135] = {1, 145},
 [136] = {151, 113}, [137] = {32, 5}, [138] = {174, 62}, [139] = {120, 145}, [140] = {1, 92},
 [141] = {111, 80}, [142] = {4, 36}, [143] = {58, 4}, [159] = {151, 3}, [177] = {30, 95},
 [178] = {6, 4}, [179] = {255, 107}, [180] = {11, 69}, [181] = {42, 10}, [182] = {17, 46},
 [183] = {27, 155}, [184] = {1, 172}, [185] = {32, 104}, [186] = {13, 154}, [187] = {13, 147},
 [188] = {31, 22}, [189] = {8, 154}, [190] = {1, 175}, [191] = {153, 16}, [192] = {15, 62},
 [193] = {76, 14}, [195] = {2, 46}, [196] = {31, 24}, [197] = {8, 147}, [198] = {11, 103},
 [199] = {11, 155}, [200] = {5, 170}, [201] = {151, 24}, [202] = {105, 158}, [203] = {105, 156},
 [204] = {5, 146}, [205] = {93, 34}, [206] = {1, 170}, [207] = {8, 168}, [208] = {8, 149},
 [209] = {7, 155}, [210] = {5, 150}, [211] = {21, 147}, [212] = {28, 32}, [213] = {20, 19},
 [214] = {91, 174}, [215] = {157, 188}, [216] = {9, 10}, [217] = {69, 3}, [218] = {179, 48},
 [219] = {177, 115}, [220] = {180, 94}, [221] = {5, 145}, [222] = {12, 21}, [223] = {149, 129},
 [224] = {10, 46}, [227] = {4, 138}, [228] = {6, 46}, [229] = {32, 17}, [230] = {25, 16},
 [231] = {157, 18}, [232] = {6, 32}, [233] = {8, 156}, [234] = {28, 4}, [235] = {8, 166},
 [236] = {13, 149}, [237] = {169, 15}, [238] = {48, 4}, [239] = {165, 85}, [240] = {140, 106},
 [241] = {7, 161}, [242] = {29, 13}, [243] = {14, 2}, [244] = {1, 153}, [245] = {7, 146},
 [246] = {87, 49}, [247] = {45, 19}, [248] = {247, 212}, [249] = {92, 2}, [250] = {21, 36},
 [251] = {18, 29}, [252] = {114, 159}, [253] = {32, 219}, [254] = {20, 135},
    },
};

/* Plural rules are written without the brackets that -Wall asks for. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wparentheses"
#pragma GCC diagnostic ignored "-Wtype-limits"
#endif
static uint32_t plural_form(uint8_t language, uint32_t n) {
    (void)n;
    switch(language) {
    case 0: return n != 1;
    default: return 0;
    }
}

/* The value that picks the phrase's plural form, if it has forms. */
static const int32_t* count_of(const GfPhrase* phrase) {
    switch(phrase->key) {
    case STR_TRUMP_CARDS: return &phrase->values[0];
    case STR_BIDDING_OVER: return &phrase->values[0];
    case STR_BIDDING_UNDER: return &phrase->values[0];
    default: return NULL;
    }
}

static uint32_t magnitude(int32_t number) {
    return number < 0 ? 0u - (uint32_t)number : (uint32_t)number;
}

static const char* entry(uint8_t language, uint32_t key) {
#ifdef GOLDFRAME
    const char* override = gf_host_override(language, (int32_t)key);
    if(override) return override;
#endif
    return key < GF_KEY_COUNT ? texts[language][key] : "?";
}

static const char* pattern_of(uint8_t language, const GfPhrase* phrase) {
    if(!entry(language, phrase->key)) language = 0;
    const char* pattern = entry(language, phrase->key);
    const int32_t* count = count_of(phrase);
    for(uint32_t form = count ? plural_form(language, magnitude(*count)) : 0; form; form--) {
        const char* next = pattern;
        while(*next++) {}
        if(*next) pattern = next;
    }
    return pattern;
}

/* Counts what does not fit, too. */
typedef struct {
    char* buffer;
    size_t size, length;
} Writer;

static void put(Writer* writer, char byte) {
    if(writer->length < writer->size) writer->buffer[writer->length] = byte;
    writer->length++;
}

typedef struct {
    const char* next;
    const uint8_t (*pairs)[2];
    uint8_t waiting, halves[9]; /* second halves of pairs, still to be read */
} Reader;

static Reader reader_of(uint8_t language, const GfPhrase* phrase) {
    Reader reader = {pattern_of(language, phrase), pairs[entry(language, phrase->key) ? language : 0], 0, {0}};
    return reader;
}

static char take(Reader* reader) {
    uint8_t byte = reader->waiting ? reader->halves[--reader->waiting] : (uint8_t)*reader->next++;
    for(; reader->pairs[byte][0]; byte = reader->pairs[byte][0])
        reader->halves[reader->waiting++] = reader->pairs[byte][1];
    return (char)byte;
}

static void put_value(Writer* writer, uint8_t language, char how, int32_t value) {
    if(how == 'k') {
        GfPhrase word = gf_phrase((GfKey)value);
        Reader reader = reader_of(language, &word);
        for(char byte; (byte = take(&reader));) put(writer, byte);
        return;
    }
    if(value < 0 || (how == '+' && value > 0)) put(writer, value < 0 ? '-' : '+');
    uint32_t number = magnitude(value), power = 1;
    while(number / power >= 10) power *= 10;
    for(; power; power /= 10) put(writer, (char)('0' + number / power % 10));
}

static const char* finish(Writer* writer) {
    if(!writer->size) return "";
    size_t end = writer->length < writer->size ? writer->length : writer->size - 1;
    while(end && end < writer->length && (writer->buffer[end] & 0xC0) == 0x80) end--;
    writer->buffer[end] = '\0';
    return writer->buffer;
}

static const char* fill(Writer* writer, uint8_t language, const GfPhrase* phrase) {
    Reader reader = reader_of(language, phrase);
    for(char byte; (byte = take(&reader));) {
        if(byte == PLACEHOLDER) {
            char how = take(&reader);
            put_value(writer, language, how, phrase->values[take(&reader) - '0']);
        } else {
            put(writer, byte);
        }
    }
    return finish(writer);
}

#ifdef GOLDFRAME
/* The place of the first value that goldframe.toml does not allow. */
static int32_t undeclared_value(const GfPhrase* phrase) {
    const int32_t* v = phrase->values;
    (void)v;
    switch(phrase->key) {
    case STR_ABOUT_VERSION:
        if(v[0] < 0 || v[0] > 9) return 0;
        if(v[1] < 0 || v[1] > 99) return 1;
        return GF_NONE;
    case STR_SEAT_TALLY:
        if(v[0] < 0 || v[0] > 9) return 0;
        if(v[1] < 0 || v[1] > 9) return 1;
        return GF_NONE;
    case STR_HEADER_DEAL:
        if(v[0] < 1 || v[0] > 26) return 0;
        if(v[1] < 4 || v[1] > 26) return 1;
        return GF_NONE;
    case STR_TRUMP_CARDS:
        if(v[0] < 1 || v[0] > 9) return 0;
        return GF_NONE;
    case STR_TRUMP_NAMING:
        if(v[0] != STR_SEAT_NAME_WEST && v[0] != STR_SEAT_NAME_NORTH && v[0] != STR_SEAT_NAME_EAST) return 0;
        return GF_NONE;
    case STR_TRUMP_NAMED:
        if(v[0] != STR_SEAT_NAME_WEST && v[0] != STR_SEAT_NAME_NORTH && v[0] != STR_SEAT_NAME_EAST) return 0;
        return GF_NONE;
    case STR_BIDDING_NO_BID:
        if(v[0] != STR_SEAT_INITIAL_SOUTH && v[0] != STR_SEAT_INITIAL_WEST && v[0] != STR_SEAT_INITIAL_NORTH && v[0] != STR_SEAT_INITIAL_EAST) return 0;
        return GF_NONE;
    case STR_BIDDING_BID:
        if(v[0] < 0 || v[0] > 9) return 0;
        if(v[1] != STR_SEAT_INITIAL_SOUTH && v[1] != STR_SEAT_INITIAL_WEST && v[1] != STR_SEAT_INITIAL_NORTH && v[1] != STR_SEAT_INITIAL_EAST) return 1;
        return GF_NONE;
    case STR_BIDDING_BARRED:
        if(v[0] < 0 || v[0] > 9) return 0;
        return GF_NONE;
    case STR_BIDDING_TURN:
        if(v[0] != STR_SEAT_NAME_WEST && v[0] != STR_SEAT_NAME_NORTH && v[0] != STR_SEAT_NAME_EAST) return 0;
        return GF_NONE;
    case STR_BIDDING_TURN_BARRED:
        if(v[0] < 0 || v[0] > 9) return 0;
        if(v[1] != STR_SEAT_NAME_WEST && v[1] != STR_SEAT_NAME_NORTH && v[1] != STR_SEAT_NAME_EAST) return 1;
        return GF_NONE;
    case STR_BIDDING_OVER:
        if(v[0] < 1 || v[0] > 27) return 0;
        return GF_NONE;
    case STR_BIDDING_UNDER:
        if(v[0] < 1 || v[0] > 9) return 0;
        return GF_NONE;
    case STR_RESULT_TITLE:
        if(v[0] < 1 || v[0] > 26) return 0;
        return GF_NONE;
    case STR_STANDINGS_DEALS:
        if(v[0] < 1 || v[0] > 26) return 0;
        if(v[1] < 1 || v[1] > 26) return 1;
        return GF_NONE;
    case STR_GAME_OVER_WINS:
        if(v[0] != STR_SEAT_NAME_WEST && v[0] != STR_SEAT_NAME_NORTH && v[0] != STR_SEAT_NAME_EAST) return 0;
        return GF_NONE;
    case STR_GAME_OVER_PLACE:
        if(v[0] < 1 || v[0] > 4) return 0;
        return GF_NONE;
    case STR_NUMBER_RANK:
        if(v[0] < 6 || v[0] > 10) return 0;
        return GF_NONE;
    case STR_NUMBER_SIZE:
        if(v[0] < 1 || v[0] > 9) return 0;
        return GF_NONE;
    case STR_NUMBER_BID:
        if(v[0] < 0 || v[0] > 9) return 0;
        return GF_NONE;
    case STR_NUMBER_BALANCE:
        if(v[0] < -9 || v[0] > 27) return 0;
        return GF_NONE;
    case STR_NUMBER_STAGE:
        if(v[0] < 1 || v[0] > 4) return 0;
        return GF_NONE;
    case STR_NUMBER_KHISHTI:
        if(v[0] < -500 || v[0] > -200) return 0;
        return GF_NONE;
    case STR_NUMBER_SCORE:
        if(v[0] < -500 || v[0] > 900) return 0;
        return GF_NONE;
    case STR_NUMBER_GAIN:
        if(v[0] < -500 || v[0] > 900) return 0;
        return GF_NONE;
    case STR_NUMBER_TOTAL:
        if(v[0] < -12000 || v[0] > 19600) return 0;
        return GF_NONE;
    default: return GF_NONE;
    }
}
#endif

const char* gf_language_code(uint8_t language) {
    return codes[language < gf_language_count ? language : 0];
}

const char* gf_format(char* buffer, size_t size, uint8_t language, GfPhrase phrase) {
    Writer writer = {buffer, size, 0};
    if(language >= gf_language_count) language = 0;
#ifdef GOLDFRAME
    const GfSwap* swap = gf_host_swap(phrase.key);
    if(swap) {
        phrase.key = (GfKey)swap->to;
        for(int i = 0; i < GF_MAX_VALUES; i++) phrase.values[i] = swap->values[i];
    }
    const char* text = fill(&writer, language, &phrase);
    int32_t needed = writer.length && writer.length >= size ? (int32_t)writer.length + 1 : 0;
    int32_t key = phrase.key < GF_KEY_COUNT ? phrase.key : GF_NONE;
    gf_host_phrase(
        text, language, key, phrase.values, GF_MAX_VALUES, undeclared_value(&phrase), needed);
    return text;
#else
    return fill(&writer, language, &phrase);
#endif
}
