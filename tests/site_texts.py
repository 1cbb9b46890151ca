"""A small hand of each site's to vary. The names and the hands are invented."""

# Seat 2 is all-in for a main pot, seat 5 wins the side pot, and seat 7 mucks.
POKERSTARS = """\
PokerStars Hand #1001:  HORSE (7 Card Stud Hi/Lo Limit, $1/$2 USD) - 2024/03/09 20:15:00 ET
Table 'Vesta II' 8-max
Seat 2: Al ($1.10 in chips)
Seat 5: Al calls ($40 in chips)
Seat 6: Idle ($9 in chips) is sitting out
Seat 7: O'Dale [UK] ($1,200.50 in chips)
Al: posts the ante $0.10
Al calls: posts the ante $0.10
O'Dale [UK]: posts the ante $0.10
*** 3rd STREET ***
Dealt to Al [3h]
Dealt to Al calls [Ks Kd Kh]
Dealt to O'Dale [UK] [Tc]
Al: brings in for $0.50
Al calls: raises $0.50 to $1
Idle said, "Al: bets $5"
O'Dale [UK]: calls $1
Al: calls $0.50 and is all-in
*** 4th STREET ***
Dealt to Al [3h] [4c]
Dealt to Al calls [Ks Kd Kh] [9c]
Dealt to O'Dale [UK] [Tc] [5d]
Al calls: bets $1
newcomer7 joins the table at seat #1
O'Dale [UK]: calls $1
*** 5th STREET ***
Dealt to Al [3h 4c] [7s]
Dealt to Al calls [Ks Kd Kh 9c] [9d]
Dealt to O'Dale [UK] [Tc 5d] [6c]
Al calls: checks
O'Dale [UK]: checks
*** 6th STREET ***
Dealt to Al [3h 4c 7s] [Jd]
Dealt to Al calls [Ks Kd Kh 9c 9d] [Js]
Dealt to O'Dale [UK] [Tc 5d 6c] [Qc]
Al calls: checks
O'Dale [UK]: checks
*** RIVER ***
Dealt to Al calls [Ks Kd Kh 9c 9d Js] [Qs]
Al calls: bets $2
O'Dale [UK]: calls $2
*** SHOW DOWN ***
Al calls: shows [Ks Kd Kh 9c 9d Js Qs] (HI: a full house, Kings full of Nines)
O'Dale [UK]: mucks hand
Al calls collected $5.70 from side pot
Al: shows [As 2d 3h 4c 7s Jd Qd] (HI: high card Ace; LO: 7,4,3,2,A)
Al calls collected $1.58 from main pot
Al collected $1.57 from main pot
*** SUMMARY ***
Total pot $9.30 Main pot $3.15. Side pot $5.70. | Rake $0.45
Seat 2: Al showed [As 2d 3h 4c 7s Jd Qd] and won ($1.57) with LO: 7,4,3,2,A
Seat 5: Al calls showed [Ks Kd Kh 9c 9d Js Qs] and won ($7.28) with HI: a full house
Seat 7: O'Dale [UK] mucked [Th 5h Tc 5d 6c Qc 6d]
"""

# Seat 4 is all-in for part of the ante, so the hands are shown at once.
FULL_TILT = """\
Full Tilt Poker Game #2002: $10 Sit & Go (77), Table 1 - 1,000/2,000 Ante 200 - Limit Razz - 20:15:00 ET - 2012/03/09
Seat 1: Gum (8,850), is sitting out
Seat 4: Elm 99 (150)
Gum antes 200
Elm 99 antes 150, and is all in
Uncalled bet of 50 returned to Gum
*** 3RD STREET *** (Total Pot: 300, 2 Players, 1 All-In)
Dealt to Gum [Kd Qh] [8d]
Dealt to Elm 99 [2c]
Gum is high with [8d]
 has 15 seconds left to act
Gum: Elm 99 wins the pot (900)
Ash (Observer): 5 to 1
Gum shows [Qh Kd 8d]
Elm 99 shows [4s 3s 2c]
*** 4TH STREET *** (Total Pot: 300, 2 Players, 1 All-In)
Dealt to Gum [Qh Kd 8d] [8s]
Dealt to Elm 99 [4s 3s 2c] [5s]
*** 5TH STREET *** (Total Pot: 300, 2 Players, 1 All-In)
Dealt to Gum [Qh Kd 8d 8s] [Jc]
Dealt to Elm 99 [4s 3s 2c 5s] [Td]
*** 6TH STREET *** (Total Pot: 300, 2 Players, 1 All-In)
Dealt to Gum [Qh Kd 8d 8s Jc] [9d]
Dealt to Elm 99 [4s 3s 2c 5s Td] [Jh]
*** 7TH STREET *** (Total Pot: 300, 2 Players, 1 All-In)
Dealt to Gum [Qh Kd 8d 8s Jc 9d] [Ac]
Dealt to Elm 99 [4s 3s 2c 5s Td Jh] [7s]
Gum shows [Ac Kd 8d 8s Jc 9d Qh] Q,J,9,8,A
Elm 99 shows [7s 4s 2c 5s Td Jh 3s] 7,5,4,3,2
Elm 99 wins the pot (300) with 7,5,4,3,2
*** SUMMARY ***
Total pot 300 | Rake 0
Seat 1: Gum showed [Ac Kd 8d 8s Jc 9d Qh] and lost with Q,J,9,8,A
Seat 4: Elm 99 showed [7s 4s 2c 5s Td Jh 3s] and won (300) with 7,5,4,3,2
"""

# Opened for a full bet, with a big bet on an open pair. The win stands only in the summary.
WINNING = """\
Hand #3003 - 7Stud(Fixed Limit) - $2/$4 - 2023/03/09 20:15:00 UTC
Alder 2 8-max
Seat 1: Ash ($50.00)
Seat 3: Birch ($50.00)
Birch posts ante $0.25
Ash posts ante $0.25
*** 3rd STREET ***
Main pot $0.50 | Rake $0.00
Dealt to Ash [Ah Ad 4c]
Dealt to Birch [9h]
Ash bets $2.00
Birch raises $4.00 to $4.00
Ash raises $4.00 to $6.00
Birch calls $2.00
*** 4th STREET ***
Main pot $11.90 | Rake $0.60
Dealt to Ash [Ah Ad 4c] [4d]
Dealt to Birch [9h] [Kc]
Ash bets $4.00
Birch folds
Uncalled bet ($4.00) returned to Ash
Ash does not show
*** SUMMARY ***
Total pot $11.90 | Rake $0.50 | JP Fee $0.10
Seat 1: Ash did not show and won $11.90
Seat 3: Birch folded on the 4th Street
"""


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text
