"""From the cards and the money to what each seat is paid."""
