"""What the games, stakes and options are called."""

GAME_TITLES = {
    "stud8": "Stud High-Low, eight or better",
    "stud": "Seven-Card Stud, high only",
    "razz": "Razz",
    "hilo_regular": "Stud High-Low Regular, no qualifier",
}
STRUCTURE_TITLES = {
    "fixed": "Fixed limit",
    "spread": "Spread limit",
    "pot": "Pot limit",
    "no_limit": "No limit",
}
AMOUNT_TITLES = {
    "ante": "Ante",
    "bring_in": "Bring-in",
    "small_bet": "Small bet",
    "big_bet": "Big bet",
    "min_bet": "Least bet",
    "max_bet": "Most bet",
}
KILL_TITLES = {"third": "One-third kill", "half": "Half kill", "full": "Full kill"}
OPTION_TITLES = {
    "low_qualifier": "Low qualifier",
    "bring_in_card": "Bring-in card",
    "bring_in_option": "Bring-in's option",
    "board_tie": "Tied boards",
    "open_pair_big_bet": "Big bet on an open pair",
    "max_raises": "Raises allowed",
    "heads_up_uncapped": "Cap lifted heads-up",
    "odd_chip_cards": "Cards for an odd chip",
    "odd_chip_low": "Odd chip among lows",
    "both_ways_tie": "Tie both ways",
    "community_leader": "Leader after a community card",
    "short_deck": "Short deck",
    "all_in_hands_tabled": "All-in hands turned up",
    "check_raise": "Check-raise",
    "odd_chip_tie": "Odd chip among tied hands",
    "odd_chip_low_ace": "Ace in a low's odd chip",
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
