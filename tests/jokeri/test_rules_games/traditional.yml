- draw: J♣ 9♦ A♥
- deal: 1 by N, trump ♠
  moves: 0, 0, 1, 1, 6♦, 8♦, 10♣, Q♥
  totals: 10 -500 -500 50
- deal: 2 by E, trump ♣
  moves: 1, 1, 0, 1, J♥, K♥, 8♥, Q♣, 10♦, 8♣, 10♠, K♠
  totals: 110 -1000 -450 150
- deal: 3 by S, trump ♦
  moves: 1, 0, 1, 2, A♦, K♦, Jk high, A♣, K♠, 10♠, 10♦, 8♣, 6♦, Q♥, 8♦, 7♣
  totals: -90 -900 -400 170
- deal: 4 by W, trump ♠
  moves: 2, 4, 2, 1, 8♣, K♣, Jk low, J♣, 6♥, Q♥, 7♥, Q♦, Jk low ♥, J♠, Q♣, 9♠, 10♣,
    K♦, 10♠, 7♣
  totals: -80 -800 -600 190
- deal: 5 by N, trump ♠
  moves: 3, 5, 0, 5, 6♥, 7♠, 10♥, J♥, 7♦, Jk low, A♥, 8♠, Jk low ♣, 9♣, 10♣, 7♣, 8♣,
    J♣, Q♠, A♦, J♠, Q♦, K♦, 7♥
  totals: -70 -790 -1100 390
- deal: 6 by E, trump ♠
  moves: 5, 4, 4, 4, Jk high ♦, A♦, J♦, K♦, K♠, 7♠, A♠, 9♠, K♥, A♣, Q♥, 10♥, 6♦, 7♦,
    J♠, Q♦, K♣, J♣, 8♦, 8♣, Q♣, 10♠, 10♦, 7♣
  totals: -40 -780 -1080 -110
- deal: 7 by S, trump ♠
  moves: 1, 5, 0, 3, 10♥, Jk low, Jk high, Q♥, 8♠, 9♠, K♠, 9♣, 8♥, Q♣, 7♥, J♠, J♣,
    8♣, 7♣, K♣, 6♦, Q♦, 6♥, 9♦, 10♣, K♥, 7♦, 7♠, J♦, 10♦, A♥, A♦
  totals: -20 -680 -1070 -80
- deal: 8 by W, trump ♥
  moves: 4, 7, 8, 2, J♥, K♠, 6♥, Jk high, 7♣, A♣, Q♣, 8♣, 9♠, A♠, 7♠, Jk high, 9♣,
    10♥, 10♣, K♣, 8♥, J♣, Q♥, 9♥, Q♦, J♦, 8♦, 10♦, A♥, 7♦, 10♠, 9♦, K♦, 8♠, J♠, A♦
  totals: 10 -530 -1050 -70
- deal: 9 by N, trump ♠
  moves: 4, 1, 2, 7, 9♣, 8♣, K♣, A♣, 6♦, K♦, A♦, Jk low, 7♦, 10♦, 8♦, Jk high, 6♥,
    Q♥, 8♥, 10♥, 10♣, 7♣, J♣, 8♠, K♥, J♥, 7♥, A♥, 10♠, K♠, Q♠, A♠, 9♦, J♠, Q♦, 7♠,
    9♥, 9♠, Q♣, J♦
  totals: 30 -520 -1020 -40
- deal: 9 by E, trump ♥
  moves: 7, 4, 1, 3, Jk low ♣, K♣, Jk low, Q♣, 7♣, 6♥, A♣, 9♣, 9♦, J♦, Q♥, K♦, 8♠,
    K♠, 7♠, J♠, J♥, 10♥, 8♥, A♠, 8♦, A♦, 7♦, J♣, K♥, 7♥, 10♠, A♥, 9♥, 6♦, 10♦, 10♣,
    9♠, Q♦, 8♣, Q♠
  totals: 50 -470 -1000 -240
- deal: 9 by S, trump ♥
  moves: 4, 1, 0, 5, 8♥, Q♥, Jk high, J♥, 9♦, Q♦, J♦, Jk high, 7♥, K♥, 6♥, 9♥, Q♣,
    A♥, 7♣, J♣, 8♠, Q♠, 8♣, 9♠, 10♣, K♣, 9♣, 8♦, 7♦, 10♥, K♦, A♦, 7♠, K♠, 10♠, 10♦,
    A♠, A♣, 6♦, J♠
  totals: 80 -460 -980 -210
- deal: 9 by W, trump ♥
  moves: 0, 7, 4, 9, K♣, A♣, Q♣, 8♣, 10♠, K♠, Jk high, Q♥, J♣, 10♣, Jk high, 7♥, 8♥,
    9♥, A♥, 10♥, A♠, K♥, 9♠, J♠, 9♣, J♥, Q♠, 7♣, 7♦, K♦, J♦, Q♦, 8♦, 7♠, 10♦, 6♦,
    A♦, 6♥, 9♦, 8♠
  totals: 90 -440 -960 -170
- deal: 8 by N, trump ♦
  moves: 6, 1, 4, 3, Jk low ♠, 10♠, K♠, 9♠, J♠, 8♦, Jk low, A♠, 9♣, Q♣, 7♣, J♣, J♥,
    K♥, 7♥, 7♦, 10♦, 7♠, 9♦, Q♦, 10♣, 8♣, K♣, A♣, A♥, 6♥, J♦, Q♥, K♦, 10♥, Q♠, 9♥
  totals: 190 -420 -920 -160
- deal: 7 by E, trump ♠
  moves: 1, 4, 1, 3, 8♠, 9♣, A♠, J♠, Jk high ♠, 10♠, K♦, Q♦, 8♣, J♣, A♣, Q♣, A♥, 10♥,
    6♥, K♥, 7♥, 8♥, Q♥, 9♥, 6♦, 10♣, 9♦, J♦, 10♦, 9♠, K♣, 7♦
  totals: 210 -410 -880 -360
- deal: 6 by S, trump ♦
  moves: 2, 6, 2, 3, 8♣, A♣, K♣, 10♣, K♥, 9♥, 6♥, 10♥, 8♦, K♦, Jk high, 9♠, 10♠, 7♠,
    6♦, A♠, 7♦, 9♣, 9♦, J♠, K♠, 7♥, J♥, 7♣
  totals: 410 -610 -850 -560
- deal: 5 by W, trump ♥
  moves: 5, 3, 0, 0, 7♣, Jk low, K♥, 9♣, K♦, A♥, 10♣, 8♦, J♣, Q♠, 8♥, 9♠, Q♥, J♠,
    J♥, Jk low, A♦, J♦, 10♠, A♠
  totals: 420 -600 -1050 -360
- deal: 4 by N, trump ♠
  moves: 3, 2, 3, 2, 10♥, 6♥, Q♥, 7♠, 9♠, 8♣, K♠, 7♦, 7♥, 10♣, Q♦, 8♥, K♣, 9♥, 8♦,
    9♦
  totals: 430 -800 -1040 -340
- deal: 3 by E, trump ♦
  moves: 2, 0, 3, 0, Q♦, 8♥, J♦, 7♦, 10♣, J♥, 8♠, 8♣, K♣, 10♠, K♠, 7♠
  totals: 460 -750 -1540 -290
- deal: 2 by S, trump ♣
  moves: 2, 1, 0, 1, J♣, 8♦, 8♣, 6♥, A♠, Jk low, K♦, 8♠
  totals: -40 -550 -2040 -240
- deal: 1 by W, trump ♠
  moves: 0, 1, 1, 0, 7♥, 10♠, 7♠, A♦
  totals: -540 -500 -1990 -140
- deal: 9 by N, trump ♠
  moves: 2, 9, 0, 4, Jk high ♠, 9♠, Jk low, A♠, 9♥, 6♥, 10♥, J♥, J♦, 8♦, 10♦, K♦,
    7♠, 10♠, 8♠, 7♥, A♥, J♠, 8♥, Q♥, 7♣, K♣, J♣, 9♣, Q♣, K♠, 10♣, 7♦, Q♠, A♣, A♦,
    K♥, 9♦, Q♦, 6♦, 8♣
  totals: -530 -470 -1960 10
- deal: 9 by E, trump ♥
  moves: 2, 6, 3, 8, 10♠, Jk high, 7♠, Q♠, 9♠, Jk high, 7♥, J♠, 8♦, Q♦, J♦, 10♦, 7♣,
    Q♣, J♣, 9♣, A♥, J♥, 6♥, 9♥, 8♥, 10♥, K♥, 9♦, K♦, 7♦, 6♦, 8♠, K♠, 10♣, Q♥, A♠,
    K♣, A♣, A♦, 8♣
  totals: -500 -450 -1760 20
- deal: 9 by S, trump ♥
  moves: 2, 0, 0, 0, 7♣, K♣, Q♣, 8♣, 6♥, Q♥, J♥, 10♦, A♣, 10♥, Jk low, J♣, Q♠, J♠,
    K♠, 8♠, 7♦, 6♦, A♦, 8♦, J♦, K♦, 7♥, Q♦, A♥, K♥, 9♥, 10♣, Jk low ♠, 9♠, A♠, 7♠,
    9♦, 9♣, 10♠, 8♥
  totals: -470 -950 -1720 40
- deal: 9 by W, trump ♦
  moves: 9, 5, 8, 4, 9♥, K♥, 10♥, 6♥, 10♣, K♣, Q♦, 9♣, Jk high ♥, Jk low, A♥, J♥,
    7♠, 9♠, 10♠, K♠, 9♦, 10♦, 6♦, J♣, 8♠, A♠, Q♠, A♦, K♦, 8♦, 7♦, 7♣, J♦, 8♥, Q♥,
    8♣, 7♥, J♠, Q♣, A♣
  totals: -420 -920 -2220 50
