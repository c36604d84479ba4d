- deal: 1 by E, trump ♣
  moves: 0, 1, 0, 1, J♣, 9♦, A♥, J♠
  totals: 10 -200 50 -200
- deal: 2 by S, trump ♦
  moves: 1, 2, 1, 2, 10♦, 7♣, 9♣, 9♦, 8♣, 7♥, 10♣, Jk high
  totals: 20 -100 -450 -700
- deal: 3 by W, trump ♣
  moves: 1, 1, 1, 3, 10♦, 8♦, K♦, 8♣, 8♠, 7♥, K♣, Q♣, J♥, 6♦, A♥, Q♦
  totals: -180 -80 -650 -600
- deal: 4 by N, trump ♦
  moves: 4, 2, 3, 0, J♣, A♦, Jk high, 6♦, Q♦, 8♠, 7♦, J♥, K♥, 6♥, J♦, 7♠, Q♠, 9♠,
    8♥, 7♥
  totals: -680 -60 -600 -580
- deal: 5 by E, trump ♣
  moves: 5, 2, 2, 0, 10♥, 9♥, 7♣, Jk high, J♥, 6♥, 9♣, A♣, 10♦, 10♣, 8♦, K♦, Q♥, Q♠,
    10♠, Q♦, A♥, K♠, A♠, 9♦
  totals: -1180 -560 -590 -540
- deal: 6 by S, trump ♥
  moves: 4, 1, 6, 4, 8♠, Jk high, K♠, A♠, 10♠, 9♥, 10♥, 9♠, 7♥, Q♥, K♥, A♥, 9♦, J♦,
    Q♦, 7♠, A♣, 10♣, 7♦, J♥, 8♥, A♦, Q♣, K♦
  totals: -1150 -550 -490 -530
- deal: 7 by W, trump ♣
  moves: 3, 6, 1, 3, J♦, 8♦, A♦, Q♦, Jk low ♦, Jk low, 7♦, Q♣, 8♣, J♣, 7♣, K♣, 6♦,
    10♣, 9♦, K♦, 7♠, Q♠, J♠, K♥, A♣, A♥, J♥, 8♠, 6♥, 9♠, 10♦, K♠
  totals: -1110 -750 -480 -510
- deal: 8 by N, trump ♣
  moves: 4, 0, 2, 7, J♠, K♠, A♠, Q♠, J♦, 9♦, 10♣, A♦, K♥, Jk high, 9♥, A♥, K♦, 6♦,
    7♦, 9♠, 10♠, Q♣, A♣, 7♠, 8♦, 6♥, J♣, J♥, 7♣, 10♥, 9♣, Q♥, 8♣, 7♥, 8♠, 8♥
  totals: -1080 -740 -450 -500
- deal: 9 by E, trump ♥
  moves: ♥, 0, 1, 6, 9, Q♥, Jk low, K♥, 7♥, 9♠, Q♠, K♠, 10♠, 8♠, 10♥, Jk high, J♠,
    9♦, Q♦, 6♦, 7♦, J♥, A♥, J♣, 6♥, 10♦, K♦, J♦, 9♥, 10♣, 8♥, 9♣, A♣, 8♦, 8♣, K♣,
    7♠, A♦, Q♣, 7♣, A♠
  totals: -1030 -1240 -430 -480
- deal: 9 by S, trump ♠
  moves: ♠, 0, 2, 5, 1, Q♠, Jk high, Jk high, 8♠, K♣, A♣, Q♣, J♣, 10♥, Q♥, J♥, 9♥,
    A♦, 7♦, K♦, Q♦, 9♣, 8♣, 10♦, 10♣, A♥, K♥, 10♠, 8♥, K♠, J♦, A♠, J♠, 7♥, 7♠, 9♠,
    8♦, 9♦, 6♦, 6♥, 7♣
  totals: -1000 -1220 -400 -470
- deal: 9 by W, trump no trump
  moves: no trump, 4, 5, 2, 9, Jk high ♠, 9♠, K♠, A♠, 7♥, Jk high, J♥, K♥, A♦, 6♦,
    7♦, Q♦, 7♣, 10♣, Q♣, A♣, 10♦, 8♦, J♦, 8♣, Q♥, 9♥, 8♥, 6♥, 10♥, A♥, J♠, K♣, Q♠,
    8♠, J♣, 7♠, 10♠, 9♦, 9♣, K♦
  totals: -850 -1190 -380 -450
- deal: 9 by N, trump ♣
  moves: ♣, 0, 8, 2, 2, 7♦, Jk low, 6♦, 10♦, 9♠, K♠, J♠, 7♠, 8♥, K♥, Q♥, Jk low, K♦,
    J♦, 9♦, A♦, A♣, J♣, 10♣, 9♣, Q♣, 7♥, 10♠, K♣, A♥, 7♣, 10♥, 9♥, 8♣, 8♦, 8♠, 6♥,
    Q♠, J♥, A♠, Q♦
  totals: -840 -1180 -230 -400
- deal: 8 by E, trump ♦
  moves: 0, 1, 6, 8, 10♠, 9♠, 7♠, J♠, J♦, 6♦, Jk low, 10♦, J♥, 6♥, 8♥, 9♥, 9♣, 10♣,
    K♣, Q♣, K♦, Q♦, 8♣, 8♦, A♥, A♦, K♥, 10♥, Q♠, A♣, K♠, A♠, J♣, 8♠, 7♣, 7♥
  totals: -790 -1140 -220 -370
- deal: 7 by S, trump ♦
  moves: 5, 6, 3, 0, 8♥, Jk high, 10♥, K♥, 10♣, J♣, 6♦, 9♣, 8♦, A♣, 10♦, Q♦, 7♠, 10♠,
    K♠, J♠, 6♥, 9♥, J♦, J♥, A♠, 7♦, 8♠, Q♠, 9♦, 7♣, Q♥, 9♠
  totals: -760 -1130 -210 -350
- deal: 6 by W, trump ♦
  moves: 0, 0, 5, 4, 7♦, J♦, Q♥, Q♦, 9♣, Jk high, 8♣, 10♣, 9♠, 10♥, 8♠, 7♠, A♦, 7♥,
    6♥, J♥, Jk high ♠, 9♥, Q♠, K♣, 9♦, Q♣, 8♥, J♣
  totals: -1260 -1120 -160 -300
- deal: 5 by N, trump ♠
  moves: 4, 1, 3, 1, K♥, Jk high, 10♥, A♥, Q♥, J♠, 6♥, 8♠, 9♣, 10♠, A♣, 7♣, J♥, Q♠,
    J♦, 7♦, Q♣, 6♦, J♣, 9♥
  totals: -1160 -1110 -60 -280
- deal: 4 by E, trump ♠
  moves: 0, 0, 3, 2, K♠, J♦, A♠, Q♣, Jk high ♥, Q♥, A♥, J♥, 9♦, A♦, 8♥, 7♣, Jk low
    ♣, 7♥, 9♣, Q♦
  totals: -1110 -1100 -40 -270
- deal: 3 by S, trump ♥
  moves: 3, 2, 3, 2, 7♦, 10♥, 6♦, 9♦, 6♥, 9♥, 9♠, 7♥, 8♦, 7♣, Q♣, 8♥
  totals: -1310 -1300 110 -260
- deal: 2 by W, trump ♣
  moves: 1, 0, 1, 1, K♣, A♦, J♣, 9♠, 7♣, 10♠, K♦, 8♥
  totals: -1810 -1800 130 -210
- deal: 1 by N, trump ♠
  moves: 0, 0, 1, 1, Jk high ♣, 6♥, 9♥, 6♦
  totals: -1760 -2000 -70 -200
- deal: 9 by E, trump ♥
  moves: ♥, 3, 1, 5, 5, 7♦, A♥, Jk high, 9♦, 8♦, K♦, J♦, Jk high, Q♥, 7♥, 6♥, 8♥,
    9♥, K♥, 9♠, K♣, A♦, 8♠, 10♦, J♥, 10♥, 8♣, 10♣, 7♣, K♠, Q♦, A♠, Q♠, Q♣, J♣, 10♠,
    A♣, 6♦, 9♣, 7♠, J♠
  totals: -2260 -1960 -30 -190
- deal: 9 by S, trump no trump
  moves: no trump, 5, 4, 1, 8, 6♥, Q♦, 7♥, A♥, 8♠, J♠, A♠, Jk high, Jk high ♣, A♣,
    K♣, 10♣, J♥, 9♣, 8♥, 6♦, 9♠, 10♠, 10♥, K♠, K♦, 10♦, 9♦, A♦, Q♥, 7♣, 9♥, 7♠, Q♣,
    7♦, K♥, 8♣, J♣, J♦, 8♦, Q♠
  totals: -2250 -1920 -20 -160
- deal: 9 by W, trump ♥
  moves: ♥, 1, 4, 3, 0, 6♥, 7♥, Jk high, Jk low, A♠, 10♠, J♠, 8♠, 7♦, 8♦, 10♦, J♦,
    9♦, A♦, K♦, Q♦, 9♠, 7♠, A♥, 9♥, 10♣, A♣, K♣, 9♣, J♥, Q♥, 8♥, J♣, K♥, K♠, 7♣, 10♥,
    Q♠, 6♦, 8♣, Q♣
  totals: -2190 -1870 80 -140
- deal: 9 by N, trump ♠
  moves: ♠, 4, 7, 1, 2, Q♥, 10♥, Jk high, 7♥, Q♣, A♠, 8♣, 10♣, 7♦, Jk high, 10♦, Q♦,
    7♠, K♠, J♠, 10♠, J♣, A♣, A♦, 9♣, Q♠, 6♦, 6♥, 8♠, K♦, 9♦, K♣, A♥, 9♠, J♦, 8♥, 9♥,
    J♥, 8♦, 7♣, K♥
  totals: -2170 -1820 90 -130
