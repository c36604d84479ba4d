- draw: J♠ 6♣ 6♦ 8♠ 10♣ 10♥ 6♥ A♥
- deal: 1 by E, trump ♦
  moves: 1, 0, 1, 0, 6♣, Jk low, 8♠, 7♦
  totals: 0 50 0 10
- deal: 2 by S, trump ♥
  moves: 0, 0, 1, 2, 10♠, 9♥, 6♠, Q♠, J♣, K♠, 6♥, 7♦
  totals: 10 100 10 10
- deal: 3 by W, trump ♥
  moves: 1, 3, 1, 0, J♣, 10♠, A♣, 9♥, A♦, 9♦, 10♦, 7♦, K♦, K♣, A♠, K♠
  totals: 10 130 10 10
- deal: 4 by N, trump ♣
  moves: 4, 4, 4, 2, K♥, 7♥, 6♥, A♥, 10♠, 8♣, 8♥, A♦, 10♦, Jk high, 6♦, Q♣, 9♦, Q♥,
    9♣, K♦
  totals: 20 130 210 20
- deal: 5 by E, trump ♦
  moves: 1, 4, 3, 5, 8♣, Jk low, K♣, J♣, 8♥, A♥, 9♥, Q♥, 8♦, K♦, K♠, A♠, 8♠, 7♥, Q♠,
    7♠, 10♣, 7♦, K♥, 9♣
  totals: 120 130 230 40
- deal: 6 by S, trump ♣
  moves: 4, 0, 1, 2, 8♥, 6♣, 6♥, Q♥, Q♠, K♣, 10♠, Jk high, 7♣, 6♠, 10♦, 10♣, 7♦, 6♦,
    9♦, Jk low, A♠, K♥, 9♠, 7♠, J♠, Q♦, 8♣, Q♣
  totals: 130 150 260 20
- deal: 7 by W, trump ♦
  moves: 0, 5, 7, 7, Jk low ♥, 8♥, A♥, K♥, J♥, 10♦, A♠, 8♦, J♣, A♣, K♣, Q♣, 8♠, Jk
    high, 7♠, 6♠, 9♠, 9♥, K♦, 10♠, J♦, J♠, Q♦, 10♣, 8♣, 7♥, 9♣, 6♣
  totals: 140 180 270 40
- deal: 8 by N, trump ♥
  moves: 5, 0, 4, 0, Q♣, A♣, 7♣, Jk low, 10♦, K♦, J♦, Q♦, 6♥, 8♦, J♥, A♥, 9♣, 10♥,
    10♣, J♣, A♦, 6♦, 7♥, 9♦, K♥, 8♣, 10♠, A♠, 9♠, K♠, 6♠, 7♠, 6♣, 8♠, K♣, Q♥
  totals: 170 200 320 70
- deal: 9 by E, trump ♠
  moves: 0, 4, 4, 4, K♦, 7♦, 10♦, Jk low, 9♣, 8♠, Jk low, 7♣, A♦, Q♦, J♦, 9♠, 8♥,
    Q♥, J♥, J♠, 6♣, 8♣, Q♠, K♣, 10♠, K♠, A♣, Q♣, A♥, 8♦, K♥, 10♥, 7♠, 6♦, 9♥, 6♠,
    J♣, 10♣, 6♥, 9♦
  totals: 190 220 720 80
- deal: 9 by S, trump ♥
  moves: 7, 4, 8, 4, Q♣, Jk high, 7♣, 10♣, A♥, K♥, 8♥, 6♥, J♠, 7♠, Jk high, 6♠, J♥,
    Q♥, 10♥, 9♣, A♣, 8♣, 8♦, Q♠, 6♣, 6♦, 9♦, 10♠, 7♥, A♦, J♦, K♦, 7♦, 9♠, Q♦, 10♦,
    K♠, 8♠, J♣, A♠
  totals: 200 260 750 90
- deal: 9 by W, trump ♠
  moves: 3, 4, 6, 8, 8♦, Q♦, J♦, 10♠, 10♥, 6♥, 7♥, 9♥, Q♠, 8♠, J♠, Jk high, Q♥, 8♥,
    K♥, A♥, J♣, K♠, 10♣, 7♣, 6♦, 7♠, K♦, 9♦, 6♣, K♣, 9♣, 10♦, 9♠, 7♦, J♥, Q♣, A♠,
    8♣, A♦, A♣
  totals: 220 290 1050 100
- deal: 9 by N, trump ♣
  moves: 8, 8, 3, 1, 7♦, Q♦, 6♣, Jk low, Jk high ♣, Q♣, A♣, K♣, J♥, K♥, 10♥, 6♥, 6♠,
    J♠, Q♠, 9♠, 10♦, 7♣, 8♦, K♦, 8♣, 10♣, K♠, 9♦, 7♠, 9♥, 8♠, 9♣, 7♥, A♦, 8♥, A♠,
    J♦, 6♦, A♥, 10♠
  totals: 230 330 1070 120
- deal: 9 by E, trump ♣
  moves: 6, 5, 3, 7, A♠, Jk low, 9♠, Jk low, 7♣, 9♣, 6♣, 8♣, 6♦, A♦, 7♦, 10♦, Q♦,
    K♦, 9♦, 6♠, 10♥, A♥, 7♥, K♣, J♦, K♥, J♣, 10♠, Q♠, J♠, 8♠, J♥, Q♣, K♠, A♣, 6♥,
    8♦, Q♥, 7♠, 8♥
  totals: 260 340 1110 130
- deal: 8 by S, trump ♦
  moves: 1, 0, 7, 4, A♠, 10♠, 8♠, J♠, Jk high ♠, Q♦, Q♠, 7♠, 6♣, 8♣, J♣, A♣, Q♣, 10♦,
    9♣, J♦, 7♥, Q♥, 6♥, J♥, 10♣, Jk low, K♣, 9♥, 8♥, K♥, K♦, 7♦, A♦, 9♠, 10♥, 6♠
  totals: 660 360 1120 140
- deal: 7 by W, trump ♥
  moves: 5, 2, 6, 1, A♦, K♥, Q♦, K♦, A♠, Jk high, J♠, K♠, 7♣, 9♣, Q♣, 6♣, 7♦, 9♥,
    J♦, 8♦, 6♠, 9♠, 6♥, 8♥, 10♣, J♣, 7♥, 8♣, 10♥, A♥, 6♦, 7♠
  totals: 680 460 1140 340
- deal: 6 by N, trump ♠
  moves: 0, 5, 4, 5, Q♦, Jk high, 6♦, K♦, 8♣, A♠, 7♣, 6♣, 6♥, Jk high, 8♥, Q♥, 8♠,
    6♠, J♠, 10♠, 10♣, J♥, A♥, J♦, 7♦, 10♥, 8♦, 10♦
  totals: 710 470 1150 350
- deal: 5 by E, trump ♥
  moves: 0, 0, 4, 2, J♥, K♥, 6♥, 10♦, Jk high ♦, J♦, K♣, A♦, 9♠, 8♥, K♠, Q♠, J♣, 7♣,
    6♣, 10♣, 10♥, A♣, A♠, 9♥
  totals: 760 490 1180 350
- deal: 4 by S, trump ♣
  moves: 4, 1, 3, 3, K♣, A♣, 6♣, Jk high, A♠, 7♠, 9♠, 8♠, Q♠, J♣, 8♥, 8♣, J♦, Q♥,
    10♣, Q♦
  totals: 780 500 1150 360
- deal: 3 by W, trump ♠
  moves: 2, 2, 3, 1, J♣, 8♣, 7♣, 9♠, 10♥, 8♥, K♠, 7♥, 10♠, J♥, A♥, 9♦
  totals: 380 600 1150 560
- deal: 2 by N, trump ♣
  moves: 2, 2, 2, 1, 9♣, 10♠, 8♣, 10♥, Jk low ♠, Q♠, Q♥, K♦
  totals: 390 500 1150 570
- deal: 1 by E, trump ♠
  moves: 1, 0, 0, 1, J♦, 9♦, K♥, J♣
  totals: 490 550 1200 570
- deal: 9 by S, trump ♠
  moves: 1, 7, 2, 3, Q♣, Jk high, A♣, K♣, 8♦, Q♦, 10♦, J♦, 10♥, A♥, 6♥, 9♥, 7♦, 9♦,
    6♦, A♦, K♦, K♠, 6♠, J♠, 8♠, Q♠, 10♠, 9♠, 7♣, 6♣, 8♣, J♣, 8♥, 7♥, K♥, J♥, 7♠, 9♣,
    Q♥, 10♣
  totals: 790 650 1230 770
- deal: 9 by W, trump ♠
  moves: 7, 1, 2, 1, Jk low ♥, 6♥, K♥, A♥, 10♦, A♦, Q♦, 7♠, Q♣, 6♣, Jk high, A♣, 6♦,
    8♦, K♠, 7♦, 10♣, 8♣, J♠, 9♣, 7♥, 9♥, 8♥, J♥, 6♠, 8♠, 10♠, 7♣, Q♥, J♣, 9♠, 10♥,
    K♦, J♦, A♠, K♣
  totals: 990 680 1250 790
- deal: 9 by N, trump ♦
  moves: 8, 8, 2, 6, Q♥, 6♥, K♥, Jk low, 7♦, 9♦, 8♦, K♣, 9♥, 8♥, J♥, 7♥, 6♣, 9♣, Q♣,
    A♣, A♥, A♠, 6♠, J♦, 10♣, K♦, J♣, 7♣, 10♥, 8♣, 10♠, 6♦, 10♦, A♦, 9♠, 8♠, J♠, Q♠,
    K♠, 7♠
  totals: 1000 880 1280 820
- deal: 9 by E, trump ♠
  moves: 9, 9, 6, 3, 8♥, 6♥, Jk low, 9♠, Jk high ♠, A♠, Q♥, K♠, 7♠, J♠, 10♣, Q♠, 7♦,
    J♦, 10♦, A♦, 9♦, 6♦, 6♠, Q♦, A♣, Q♣, 8♦, 7♣, J♣, K♣, 10♥, 6♣, J♥, 7♥, A♥, 9♣,
    K♦, 8♣, 8♠, K♥
  totals: 1020 890 1300 860
- deal: 9 by S, trump ♣
  moves: 2, 2, 1, 3, J♠, 7♠, 8♠, 6♠, K♠, A♠, Jk high, A♣, 10♠, 6♣, Q♠, 9♣, J♥, 6♥,
    K♥, Q♥, 8♣, Q♦, 10♦, Q♣, 9♥, 10♥, 7♦, A♥, 7♥, 8♥, 7♣, A♦, K♣, 8♦, 6♦, 10♣, J♦,
    9♦, K♦, 9♠
  totals: 1320 900 1330 880
