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
        TEXT(STR_SPLASH_TAGLINE, "A card game from Georgia"),
        TEXT(STR_MENU_ITEM_CONTINUE, "CONTINUE"),
        TEXT(STR_MENU_ITEM_NEW_GAME, "NEW GAME"),
        TEXT(STR_MENU_ITEM_QUICK_NINES, "QUICK NINES"),
        TEXT(STR_MENU_ITEM_RULES, "RULES"),
        TEXT(STR_MENU_ITEM_SETTINGS, "SETTINGS"),
        TEXT(STR_MENU_ITEM_ABOUT, "ABOUT"),
        TEXT(STR_START_OVER_QUESTION, "Your saved game will be lost. Start anyway\?"),
        TEXT(STR_START_OVER_ANSWER_KEEP, "NO, KEEP IT"),
        TEXT(STR_START_OVER_ANSWER_GO_AHEAD, "YES, START"),
        TEXT(STR_SETTINGS_NAME_LANGUAGE, "LANGUAGE"),
        TEXT(STR_SETTINGS_NAME_KHISHTI, "KHISHTI"),
        TEXT(STR_SETTINGS_NAME_BOTS, "BOTS"),
        TEXT(STR_SETTINGS_BOTS_EASY, "EASY"),
        TEXT(STR_SETTINGS_BOTS_NORMAL, "NORMAL"),
        TEXT(STR_SETTINGS_BOTS_HARD, "HARD"),
        TEXT(STR_SETTINGS_FROM_NEXT_DEAL, "From the next\302\240deal"),
        TEXT(STR_ABOUT_NAME, "Jokeri"),
        TEXT(STR_ABOUT_VERSION, "Version \377d0.\377d1"),
        TEXT(STR_ABOUT_LICENCE, "MIT licence"),
        TEXT(STR_STAGE_CAPTION, "STAGE"),
        TEXT(STR_STAGE_QUICK, "QUICK NINES"),
        TEXT(STR_STAGE_ABOUT_RISING, "Eight deals, from 1 card up\302\240to\302\2408"),
        TEXT(STR_STAGE_ABOUT_NINES, "Four deals of 9 cards"),
        TEXT(STR_STAGE_ABOUT_FALLING, "Eight deals, from 8 cards down to 1"),
        TEXT(STR_STAGE_ABOUT_BLIND, "Blind Nines: bid before you see your cards"),
        TEXT(STR_STAGE_ABOUT_QUICK, "A short game: four deals of 9 cards"),
        TEXT(STR_SEAT_INITIAL_SOUTH, "S"),
        TEXT(STR_SEAT_INITIAL_WEST, "W"),
        TEXT(STR_SEAT_INITIAL_NORTH, "N"),
        TEXT(STR_SEAT_INITIAL_EAST, "E"),
        TEXT(STR_SEAT_NAME_WEST, "West"),
        TEXT(STR_SEAT_NAME_NORTH, "North"),
        TEXT(STR_SEAT_NAME_EAST, "East"),
        TEXT(STR_SEAT_DEALER, "D"),
        TEXT(STR_SEAT_TALLY, "\377d1/\377d0"),
        TEXT(STR_RANK_JACK, "J"),
        TEXT(STR_RANK_QUEEN, "Q"),
        TEXT(STR_RANK_KING, "K"),
        TEXT(STR_RANK_ACE, "A"),
        TEXT(STR_HEADER_DEAL, "\377d0/\377d1"),
        TEXT(STR_TRUMP_CARDS, "\377d0 card each\000" "\377d0 cards each\000"),
        TEXT(STR_TRUMP_NAME_IT, "Name the trump"),
        TEXT(STR_TRUMP_YOU_NAMED, "You chose"),
        TEXT(STR_TRUMP_NAMING, "\377k0 names trump"),
        TEXT(STR_TRUMP_NAMED, "\377k0 chose"),
        TEXT(STR_TRUMP_IS_SPADES, "Spades are trump"),
        TEXT(STR_TRUMP_IS_HEARTS, "Hearts are trump"),
        TEXT(STR_TRUMP_IS_DIAMONDS, "Diamonds are trump"),
        TEXT(STR_TRUMP_IS_CLUBS, "Clubs are trump"),
        TEXT(STR_TRUMP_IS_NONE, "No trump"),
        TEXT(STR_BIDDING_NO_BID, "\377k0:-"),
        TEXT(STR_BIDDING_BID, "\377k1:\377d0"),
        TEXT(STR_BIDDING_DIAL, "BID"),
        TEXT(STR_BIDDING_BARRED, "NOT \377d0"),
        TEXT(STR_BIDDING_TURN, "\377k0 is bidding"),
        TEXT(STR_BIDDING_TURN_BARRED, "\377k1 may not\302\240bid\302\240\377d0"),
        TEXT(STR_BIDDING_OVER, "Over-bid by \377d0\302\240trick\000" "Over-bid by \377d0\302\240tricks\000"),
        TEXT(STR_BIDDING_UNDER, "Under-bid by \377d0\302\240trick\000" "Under-bid by \377d0\302\240tricks\000"),
        TEXT(STR_JOKER_CALL_TAKE, "TAKE"),
        TEXT(STR_JOKER_CALL_UNDERPLAY, "UNDERPLAY"),
        TEXT(STR_JOKER_CALL_DEMAND_SUIT, "HIGH SUIT"),
        TEXT(STR_JOKER_CALL_DEMAND_TRUMP, "HIGH TRUMP"),
        TEXT(STR_JOKER_CALL_LEAD_LOW, "UNDERPLAY"),
        TEXT(STR_RESULT_TITLE, "DEAL \377d0"),
        TEXT(STR_RESULT_TOTAL, "TOTAL"),
        TEXT(STR_STANDINGS_DEALS, "\377d0-\377d1"),
        TEXT(STR_GAME_OVER_TITLE, "GAME OVER"),
        TEXT(STR_GAME_OVER_YOU_WIN, "You win!"),
        TEXT(STR_GAME_OVER_WINS, "\377k0 wins"),
        TEXT(STR_GAME_OVER_PLACE, "\377d0."),
        TEXT(STR_NOTICE_WHAT_LOAD_SETTINGS, "Could not read the settings"),
        TEXT(STR_NOTICE_WHAT_LOAD_GAME, "Could not read the saved game"),
        TEXT(STR_NOTICE_WHAT_STORE_SETTINGS, "Could not save the settings"),
        TEXT(STR_NOTICE_WHAT_SAVE_GAME, "Could not save the game"),
        TEXT(STR_NOTICE_WHAT_DELETE_GAME, "Could not remove the old save"),
        TEXT(STR_NOTICE_WHAT_RECOVERED, "A file was damaged"),
        TEXT(STR_NOTICE_WHY_NO_CARD, "There is no SD card."),
        TEXT(STR_NOTICE_WHY_FULL, "The SD card is full."),
        TEXT(STR_NOTICE_WHY_DAMAGED, "The file is damaged."),
        TEXT(STR_NOTICE_WHY_NEWER, "The file is from a newer Jokeri."),
        TEXT(STR_NOTICE_WHY_RECOVERED, "Its spare copy was loaded."),
        TEXT(STR_NOTICE_WHY_FAILED, "The SD card reported an error."),
        TEXT(STR_NOTICE_OK, "OK"),
        TEXT(STR_NOTICE_ANSWER_STAY, "STAY"),
        TEXT(STR_NOTICE_ANSWER_QUIT, "QUIT"),
        TEXT(STR_RULES_GOAL_TITLE, "THE GOAL"),
        TEXT(STR_RULES_GOAL_BID, "Say how many tricks you will take, then take exactly that many."),
        TEXT(STR_RULES_GOAL_SEATS, "You are South. West, North and East are bots. There are no teams, and turns go clockwise."),
        TEXT(STR_RULES_CARDS_TITLE, "CARDS"),
        TEXT(STR_RULES_CARDS_DECK, "The deck has 36 cards. A suit rises from 6 to 10, then J,\302\240Q,\302\240K,\302\240A."),
        TEXT(STR_RULES_CARDS_JOKERS, "Two jokers replace the black sixes. A joker has no suit."),
        TEXT(STR_RULES_DEALS_TITLE, "DEALS"),
        TEXT(STR_RULES_DEALS_STAGES, "A game, or pulka, is 24 deals in four stages."),
        TEXT(STR_RULES_DEALS_SIZES, "Hands grow from 1 card to 8, stay at 9 for four deals, then shrink from 8 to 1. Four deals of Blind Nines end the game."),
        TEXT(STR_RULES_DEALS_DEALER, "The first dealer is random, and the deal passes to the left. The opener sits on the dealer's left."),
        TEXT(STR_RULES_TRUMP_TITLE, "TRUMP"),
        TEXT(STR_RULES_TRUMP_TURNED, "With 8 cards or fewer, the next card is turned up and its suit is trump. A joker means no trump."),
        TEXT(STR_RULES_TRUMP_NAMED, "With 9 cards, the opener names a suit or no trump."),
        TEXT(STR_RULES_BIDS_TITLE, "BIDS"),
        TEXT(STR_RULES_BIDS_ORDER, "From the opener on, each player bids once: from 0 up to the cards in hand."),
        TEXT(STR_RULES_BIDS_HOOK, "The dealer bids last, and may not make the bids add up to the number of tricks. So someone always misses."),
        TEXT(STR_RULES_BIDS_BLIND, "In Blind Nines, trump is named and all bids are made before anyone sees a card."),
        TEXT(STR_RULES_PLAY_TITLE, "PLAY"),
        TEXT(STR_RULES_PLAY_LEAD, "The opener leads any card. Whoever takes a trick leads the next."),
        TEXT(STR_RULES_PLAY_FOLLOW, "Follow suit if you can. If not, you must play a trump. With neither, play any card. You never have to beat a card."),
        TEXT(STR_RULES_PLAY_WINNER, "The highest trump takes the trick. With no trump in it, the highest card of the led suit does."),
        TEXT(STR_RULES_JOKER_TITLE, "JOKERS"),
        TEXT(STR_RULES_JOKER_ANY_TIME, "You may play a joker in place of any card. It always needs a call."),
        TEXT(STR_RULES_JOKER_FOLLOWING, "When you follow, Take wins the trick and Underplay loses it."),
        TEXT(STR_RULES_JOKER_DEMAND, "When you lead, High suit demands a suit of your choice: all who hold it must play their highest card of it, or a joker. The rest play as usual. High trump demands trumps in the same way."),
        TEXT(STR_RULES_JOKER_HIGH, "A high joker beats every card, trumps too. Of two high jokers, the later one wins."),
        TEXT(STR_RULES_JOKER_LOW, "Lead with Underplay, and you name a suit that the others follow as usual. Your joker wins only if no one plays that suit, a trump or a high joker."),
        TEXT(STR_RULES_SCORE_TITLE, "SCORE"),
        TEXT(STR_RULES_SCORE_EXACT, "An exact bid scores 50, plus 50 a trick."),
        TEXT(STR_RULES_SCORE_SWEEP, "Bid every trick and take them all, and you score 100 a trick instead."),
        TEXT(STR_RULES_SCORE_MISS, "A missed bid, over or under, scores 10 a trick taken."),
        TEXT(STR_RULES_SCORE_KHISHTI, "Bid 1 or more and take none: that is a khishti. It costs 200, or 500 if you set it so."),
        TEXT(STR_RULES_SCORE_WINNER, "The highest total wins. Ties go in seat order: South, West, North, East."),
        TEXT(STR_RULES_QUICK_TITLE, "QUICK NINES"),
        TEXT(STR_RULES_QUICK_GAME, "A short game of four deals of 9 cards, none of them blind."),
        TEXT(STR_RULES_SCREEN_TITLE, "THE TABLE"),
        TEXT(STR_RULES_SCREEN_HEADER, "The top line shows the trump, the deal and its size. At its end, +2 means that the bids are 2 over the number of tricks, and -2 that they are 2 under."),
        TEXT(STR_RULES_SCREEN_SEATS, "1/3 at a seat means took 1, bid 3. It is lit on that seat's turn. D marks the dealer, and a small arrow who leads."),
        TEXT(STR_RULES_SCREEN_CARDS, "Black suits are filled, red suits are hollow. A card with no frame cannot be played. The arrow on a joker points up for high, down for low."),
        TEXT(STR_RULES_KEYS_TITLE, "KEYS"),
        TEXT(STR_RULES_KEYS_CHOOSE, "Left and Right choose. OK plays, confirms or skips a pause."),
        TEXT(STR_RULES_KEYS_UP, "Up shows the standings. When you bid, Up first goes to the number, and Down back to the cards."),
        TEXT(STR_RULES_KEYS_BACK, "Back saves the game and opens the menu. Hold Back to save and quit."),
        TEXT(STR_NUMBER_RANK, "\377d0"),
        TEXT(STR_NUMBER_SIZE, "\377d0"),
        TEXT(STR_NUMBER_BID, "\377d0"),
        TEXT(STR_NUMBER_BALANCE, "\377+0"),
        TEXT(STR_NUMBER_STAGE, "\377d0"),
        TEXT(STR_NUMBER_KHISHTI, "\377d0"),
        TEXT(STR_NUMBER_SCORE, "\377d0"),
        TEXT(STR_NUMBER_GAIN, "\377+0"),
        TEXT(STR_NUMBER_TOTAL, "\377d0"),
    },
    { /* ka */
        TEXT(STR_LANGUAGE_NAME, "ქართული"),
        TEXT(STR_SPLASH_TAGLINE, "ქართული კარტის თამაში"),
        TEXT(STR_MENU_ITEM_CONTINUE, "გაგრძელება"),
        TEXT(STR_MENU_ITEM_NEW_GAME, "ახალი"),
        TEXT(STR_MENU_ITEM_QUICK_NINES, "ცხრიანები"),
        TEXT(STR_MENU_ITEM_RULES, "წესები"),
        TEXT(STR_MENU_ITEM_SETTINGS, "მორგება"),
        TEXT(STR_MENU_ITEM_ABOUT, "შესახებ"),
        TEXT(STR_START_OVER_QUESTION, "შენახული თამაში წაიშლება. მაინც დავიწყოთ\?"),
        TEXT(STR_START_OVER_ANSWER_KEEP, "არა"),
        TEXT(STR_START_OVER_ANSWER_GO_AHEAD, "კი"),
        TEXT(STR_SETTINGS_NAME_LANGUAGE, "ენა"),
        TEXT(STR_SETTINGS_NAME_KHISHTI, "ხიშტი"),
        TEXT(STR_SETTINGS_NAME_BOTS, "ბოტები"),
        TEXT(STR_SETTINGS_BOTS_EASY, "მარტივი"),
        TEXT(STR_SETTINGS_BOTS_NORMAL, "საშუალო"),
        TEXT(STR_SETTINGS_BOTS_HARD, "რთული"),
        TEXT(STR_SETTINGS_FROM_NEXT_DEAL, "შემდეგ დარიგებაზე"),
        TEXT(STR_ABOUT_NAME, "ჯოკერი"),
        TEXT(STR_ABOUT_VERSION, "ვერსია \377d0.\377d1"),
        TEXT(STR_ABOUT_LICENCE, "ლიცენზია: MIT"),
        TEXT(STR_STAGE_CAPTION, "ეტაპი"),
        TEXT(STR_STAGE_QUICK, "ცხრიანები"),
        TEXT(STR_STAGE_ABOUT_RISING, "რვა დარიგება, 1-დან 8 კარტამდე"),
        TEXT(STR_STAGE_ABOUT_NINES, "ოთხი დარიგება, ცხრა-ცხრა კარტით"),
        TEXT(STR_STAGE_ABOUT_FALLING, "რვა დარიგება, 8-დან 1 კარტამდე"),
        TEXT(STR_STAGE_ABOUT_BLIND, "ბრმა ცხრიანები: თქვი კარტის უნახავად"),
        TEXT(STR_STAGE_ABOUT_QUICK, "მხოლოდ ოთხი დარიგება, ცხრა-ცხრა კარტით"),
        TEXT(STR_SEAT_INITIAL_SOUTH, "ს"),
        TEXT(STR_SEAT_INITIAL_WEST, "დ"),
        TEXT(STR_SEAT_INITIAL_NORTH, "ჩ"),
        TEXT(STR_SEAT_INITIAL_EAST, "ა"),
        TEXT(STR_SEAT_NAME_WEST, "დასავლეთი"),
        TEXT(STR_SEAT_NAME_NORTH, "ჩრდილოეთი"),
        TEXT(STR_SEAT_NAME_EAST, "აღმოსავლ."),
        TEXT(STR_SEAT_DEALER, "D"),
        TEXT(STR_SEAT_TALLY, "\377d1/\377d0"),
        TEXT(STR_RANK_JACK, "J"),
        TEXT(STR_RANK_QUEEN, "Q"),
        TEXT(STR_RANK_KING, "K"),
        TEXT(STR_RANK_ACE, "A"),
        TEXT(STR_HEADER_DEAL, "\377d0/\377d1"),
        TEXT(STR_TRUMP_CARDS, "თითოს \377d0\302\240კარტი\000"),
        TEXT(STR_TRUMP_NAME_IT, "აირჩიე კოზირი"),
        TEXT(STR_TRUMP_YOU_NAMED, "შენ აირჩიე"),
        TEXT(STR_TRUMP_NAMING, "\377k0 ირჩევს"),
        TEXT(STR_TRUMP_NAMED, "\377k0 აცხადებს"),
        TEXT(STR_TRUMP_IS_SPADES, "ყვავი კოზირია"),
        TEXT(STR_TRUMP_IS_HEARTS, "გული კოზირია"),
        TEXT(STR_TRUMP_IS_DIAMONDS, "აგური კოზირია"),
        TEXT(STR_TRUMP_IS_CLUBS, "ჯვარი კოზირია"),
        TEXT(STR_TRUMP_IS_NONE, "ბეზი"),
        TEXT(STR_BIDDING_NO_BID, "\377k0:-"),
        TEXT(STR_BIDDING_BID, "\377k1:\377d0"),
        TEXT(STR_BIDDING_DIAL, "თქვი"),
        TEXT(STR_BIDDING_BARRED, "არა \377d0"),
        TEXT(STR_BIDDING_TURN, "\377k0 ამბობს"),
        TEXT(STR_BIDDING_TURN_BARRED, "\377k1 (არა \377d0)"),
        TEXT(STR_BIDDING_OVER, "წაგლეჯვა: \377d0\302\240ზედმეტი\000"),
        TEXT(STR_BIDDING_UNDER, "შეტენვა: \377d0\302\240აკლია\000"),
        TEXT(STR_JOKER_CALL_TAKE, "მაღალი"),
        TEXT(STR_JOKER_CALL_UNDERPLAY, "დაბალი"),
        TEXT(STR_JOKER_CALL_DEMAND_SUIT, "მაღალი"),
        TEXT(STR_JOKER_CALL_DEMAND_TRUMP, "კოზირი"),
        TEXT(STR_JOKER_CALL_LEAD_LOW, "წაიღოს"),
        TEXT(STR_RESULT_TITLE, "დარიგება \377d0"),
        TEXT(STR_RESULT_TOTAL, "ჯამი"),
        TEXT(STR_STANDINGS_DEALS, "\377d0-\377d1"),
        TEXT(STR_GAME_OVER_TITLE, "დასასრული"),
        TEXT(STR_GAME_OVER_YOU_WIN, "შენ მოიგე!"),
        TEXT(STR_GAME_OVER_WINS, "\377k0 იგებს"),
        TEXT(STR_GAME_OVER_PLACE, "\377d0."),
        TEXT(STR_NOTICE_WHAT_LOAD_SETTINGS, "მორგება ვერ ჩაიტვირთა"),
        TEXT(STR_NOTICE_WHAT_LOAD_GAME, "თამაში ვერ ჩაიტვირთა"),
        TEXT(STR_NOTICE_WHAT_STORE_SETTINGS, "მორგება ვერ შეინახა"),
        TEXT(STR_NOTICE_WHAT_SAVE_GAME, "თამაში ვერ შეინახა"),
        TEXT(STR_NOTICE_WHAT_DELETE_GAME, "ძველი თამაში ვერ წაიშალა"),
        TEXT(STR_NOTICE_WHAT_RECOVERED, "ფაილი დაზიანდა"),
        TEXT(STR_NOTICE_WHY_NO_CARD, "SD ბარათი არ დევს."),
        TEXT(STR_NOTICE_WHY_FULL, "SD ბარათი სავსეა."),
        TEXT(STR_NOTICE_WHY_DAMAGED, "ფაილი დაზიანდა."),
        TEXT(STR_NOTICE_WHY_NEWER, "ფაილი უფრო ახალი ვერსიისაა."),
        TEXT(STR_NOTICE_WHY_RECOVERED, "ჩაიტვირთა მისი ასლი."),
        TEXT(STR_NOTICE_WHY_FAILED, "SD ბარათის შეცდომა."),
        TEXT(STR_NOTICE_OK, "კარგი"),
        TEXT(STR_NOTICE_ANSWER_STAY, "დარჩენა"),
        TEXT(STR_NOTICE_ANSWER_QUIT, "გასვლა"),
        TEXT(STR_RULES_GOAL_TITLE, "მიზანი"),
        TEXT(STR_RULES_GOAL_BID, "თქვი, რამდენ ხელს წაიღებ, და ზუსტად იმდენი წაიღე."),
        TEXT(STR_RULES_GOAL_SEATS, "შენ სამხრეთი ხარ. დასავლეთი, ჩრდილოეთი და აღმო\302\255სავ\302\255ლეთი ბოტები არიან. ყველა თავისთვის თამაშობს, სვლა საათის ისრის მიმარ\302\255თუ\302\255ლე\302\255ბით გადადის."),
        TEXT(STR_RULES_CARDS_TITLE, "კარტი"),
        TEXT(STR_RULES_CARDS_DECK, "დასტაში 36 კარტია. დაბლიდან მაღლისკენ: 6, 7, 8, 9, 10, J, Q, K, A."),
        TEXT(STR_RULES_CARDS_JOKERS, "შავი ექვსი\302\255ა\302\255ნე\302\255ბის ნაცვლად ორი ჯოკერია. ჯოკერს მასტი არ აქვს."),
        TEXT(STR_RULES_DEALS_TITLE, "დარიგება"),
        TEXT(STR_RULES_DEALS_STAGES, "თამაში, ანუ პულკა, 24 დარიგებაა და ოთხ ეტაპად იყოფა."),
        TEXT(STR_RULES_DEALS_SIZES, "ჯერ რიგდება 1-დან 8 კარტამდე, მერე ოთხჯერ ცხრა, მერე 8-დან 1-მდე. ბოლოს ოთხი ბრმა ცხრიანია."),
        TEXT(STR_RULES_DEALS_DEALER, "პირველი დამ\302\255რი\302\255გე\302\255ბელი შემთხვევით ირჩევა, მერე რიგი მარცხნივ გადადის. იწყებს ის, ვინც დამ\302\255რი\302\255გებ\302\255ლის მარცხნივ ზის."),
        TEXT(STR_RULES_TRUMP_TITLE, "კოზირი"),
        TEXT(STR_RULES_TRUMP_TURNED, "თუ 8 ან ნაკლები კარტი დარიგდა, შემდეგი კარტი იხსნება და მისი მასტი კოზირია. ჯოკერი ბეზს ნიშნავს: კოზირი არ არის."),
        TEXT(STR_RULES_TRUMP_NAMED, "ცხრიანებში დამწყები თავად ირჩევს კოზირს ან ბეზს."),
        TEXT(STR_RULES_BIDS_TITLE, "თქმა"),
        TEXT(STR_RULES_BIDS_ORDER, "ჯერ დამწყები, მერე დანარ\302\255ჩე\302\255ნები თითოჯერ ამბობენ რიცხვს: ნულიდან კარტების რაო\302\255დე\302\255ნო\302\255ბამდე."),
        TEXT(STR_RULES_BIDS_HOOK, "დამ\302\255რი\302\255გე\302\255ბელი ბოლოს ამბობს. ნათქვამის ჯამი კარტების რაოდენობას არ უნდა გაუტოლდეს, ამიტომ ვიღაც ყოველთვის ცდება."),
        TEXT(STR_RULES_BIDS_BLIND, "ბრმა ცხრიანებში კოზირს ირჩევენ და რიცხვს ამბობენ მანამ, სანამ კარტს ნახავენ."),
        TEXT(STR_RULES_PLAY_TITLE, "სვლა"),
        TEXT(STR_RULES_PLAY_LEAD, "დამწყები ნებისმიერ კარტს ჩამოდის. ვინც ხელს წაიღებს, შემდეგ ის ჩამოდის."),
        TEXT(STR_RULES_PLAY_FOLLOW, "მასტს უნდა აჰყვე. თუ არ გყავს, კოზირი უნდა დადო. თუ არც ის გყავს, დადე ნებისმიერი კარტი. მაღლის დადება ვალ\302\255დე\302\255ბუ\302\255ლება არ არის."),
        TEXT(STR_RULES_PLAY_WINNER, "ხელს იღებს უმაღლესი კოზირი. თუ კოზირი არ დევს, იღებს ჩამოსული მასტის უმაღლესი კარტი."),
        TEXT(STR_RULES_JOKER_TITLE, "ჯოკერი"),
        TEXT(STR_RULES_JOKER_ANY_TIME, "ჯოკერი ნებისმიერი კარტის ნაცვლად შეგიძლია დადო. თან აცხადებ, როგორ თამაშობ."),
        TEXT(STR_RULES_JOKER_FOLLOWING, "სხვის სვლაზე „მაღალი“ ხელს იღებს, „დაბალი“ კი თმობს."),
        TEXT(STR_RULES_JOKER_DEMAND, "შენს სვლაზე „მაღალი“ შენს არჩეულ მასტს ითხოვს: ვისაც ჰყავს, მისი უმაღლესი კარტი ან ჯოკერი უნდა დადოს. სხვები ჩვეულებრივ თამაშობენ. „კოზირი“ ასევე ითხოვს უმაღლეს კოზირს."),
        TEXT(STR_RULES_JOKER_HIGH, "მაღალი ჯოკერი ყველა კარტს ჯობნის, კოზირსაც. ორი მაღალი ჯოკერიდან მეორე იგებს."),
        TEXT(STR_RULES_JOKER_LOW, "თუ აცხადებ „წაიღოს“, ასახელებ მასტს და სხვები მას ჩვეულებრივ მიჰ\302\255ყვე\302\255ბიან. შენი ჯოკერი მხოლოდ მაშინ იღებს, თუ არავინ დადო ეს მასტი, კოზირი ან მაღალი ჯოკერი."),
        TEXT(STR_RULES_SCORE_TITLE, "ქულები"),
        TEXT(STR_RULES_SCORE_EXACT, "ზუსტი ნათქვამი: 50 ქულა და კიდევ 50 ყოველ წაღებულ ხელზე."),
        TEXT(STR_RULES_SCORE_SWEEP, "თუ ყველა ხელი თქვი და ყველა წაიღე, სანაცვლოდ თითოში 100 ქულა გეწერება."),
        TEXT(STR_RULES_SCORE_MISS, "თუ ნათქვამზე მეტი ან ნაკლები წაიღე, თითო ხელში 10 ქულა გეწერება."),
        TEXT(STR_RULES_SCORE_KHISHTI, "თუ 1 ან მეტი თქვი და ვერაფერი წაიღე, ეს ხიშტია. გაკლდება 200 ქულა, ან 500, თუ ასე მოირგე."),
        TEXT(STR_RULES_SCORE_WINNER, "იგებს ის, ვისაც მეტი ჯამი აქვს. ფრეს რიგი წყვეტს: სამხრეთი, დასავლეთი, ჩრდილოეთი, აღმო\302\255სავ\302\255ლეთი."),
        TEXT(STR_RULES_QUICK_TITLE, "ცხრიანები"),
        TEXT(STR_RULES_QUICK_GAME, "მოკლე თამაში: ოთხი დარიგება ცხრა-ცხრა კარტით. არც ერთი არ არის ბრმა."),
        TEXT(STR_RULES_SCREEN_TITLE, "მაგიდა"),
        TEXT(STR_RULES_SCREEN_HEADER, "ზემოთ ჩანს კოზირი, დარიგების ნომერი და კარტების რაოდენობა. ბოლოში +2 ნიშნავს, რომ ორი ხელით მეტია ნათქვამი (წაგლეჯვა), -2 კი ორით ნაკლებს (შეტენვა)."),
        TEXT(STR_RULES_SCREEN_SEATS, "1/3 ნიშნავს: წაიღო 1, თქვა 3. ვისი სვლაცაა, მისი რიცხვები ნათდება. D დამ\302\255რი\302\255გე\302\255ბე\302\255ლია, პატარა ისარი კი აჩვენებს, ვინ ჩამოდის."),
        TEXT(STR_RULES_SCREEN_CARDS, "შავი მასტები შევ\302\255სე\302\255ბუ\302\255ლია, წითლები ცარიელი. უჩარჩო კარტს ვერ ითამაშებ. ისარი ჯოკერზე აჩვენებს, მაღალია თუ დაბალი."),
        TEXT(STR_RULES_KEYS_TITLE, "ღილაკები"),
        TEXT(STR_RULES_KEYS_CHOOSE, "მარცხენა და მარჯვენა ღილაკით ირჩევ. OK ადასტურებს ან პაუზას ტოვებს."),
        TEXT(STR_RULES_KEYS_UP, "ზედა ღილაკი ქულებს აჩვენებს. თქმისას ის ჯერ რიცხვზე გადადის, ქვედა კი კარტებზე გაბრუნებს."),
        TEXT(STR_RULES_KEYS_BACK, "„უკან“ თამაშს ინახავს და მენიუს ხსნის. გას\302\255ვლის\302\255თვის დიდხანს დააჭირე."),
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

static void put_value(Writer* writer, uint8_t language, char how, int32_t value) {
    if(how == 'k') {
        GfPhrase word = gf_phrase((GfKey)value);
        for(const char* text = pattern_of(language, &word); *text; text++) put(writer, *text);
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
    const char* pattern = pattern_of(language, phrase);
    const char* byte = pattern;
    while(*byte && *byte != PLACEHOLDER) byte++;
    if(!*byte) return pattern;
    for(byte = pattern; *byte; byte++) {
        if(*byte == PLACEHOLDER) {
            put_value(writer, language, byte[1], phrase->values[byte[2] - '0']);
            byte += 2;
        } else {
            put(writer, *byte);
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
