"""What the rulebooks, games and options are called."""

RULEBOOK_TITLES = {
    "roberts": "Robert's Rules of Poker",
    "wsop_live": "WSOP 2024 Live Action Rules",
    "wsop_tournament": "WSOP 2024 Tournament Rules",
    "tda": "Poker TDA 2024 Rules",
}
GAME_TITLES = {
    "stud8": "Stud High-Low, eight or better",
    "stud": "Seven-Card Stud, high only",
    "razz": "Razz",
    "hilo_regular": "Stud High-Low Regular, no qualifier",
}
OPTION_SUMMARIES = {
    "low_qualifier": "Highest card allowed in a low (stud8 only)",
    "bring_in_card": "Which door card brings in (stud8 and stud)",
    "bring_in_option": "The bring-in may complete when only called",
    "board_tie": "What decides between tied boards",
    "open_pair_big_bet": "An open pair on fourth street allows the big bet (stud only)",
    "max_raises": "Raises allowed after the bet",
    "heads_up_uncapped": "When two players may raise without a cap",
    "odd_chip_cards": "Which cards are compared for an odd chip",
    "odd_chip_low": "Which card takes the odd chip among tied lows",
    "both_ways_tie": "How a pot is split when the same players tie both ways",
    "community_leader": "Who leads after a community card",
    "short_deck": "How much of a short deck may be dealt",
    "all_in_hands_tabled": "Every hand is turned up once betting ends with a player all-in",
    "check_raise": "A player who has checked may raise on the same street",
    "odd_chip_tie": "What decides which tied hand takes an odd chip",
    "odd_chip_low_ace": "How the ace counts when tied lows go to the highest card",
}
