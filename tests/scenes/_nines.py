"""Nine-card deals with a known end, for scenes about marks and premiums."""

from ._words import ALL_THE_HEARTS, SEATS

NAMES = list(SEATS)


def sweep(table, sweeper, **bids):
    """Plays the next deal to its result. `sweeper` takes all nine tricks, unless the
    Traditional rules let the dealer trump a joker.

    Unless told otherwise it bids nine and the others none, but someone must miss, since the bids
    may not add up to nine. East deals the first deal of the game.
    """
    number = table.game.finished + 1
    dealer = (number + 2) % 4
    plan = table.lib.rules_deal_plan(table.game.rules, table.game.format, number - 1)
    hands = {sweeper: ALL_THE_HEARTS}
    if plan.kept and NAMES[dealer] == sweeper:
        table.deal(number, dealer=dealer, **hands)  # its own last card is a heart
    else:
        table.deal(number, dealer=dealer, turned="7♥", **hands)
    bids = dict.fromkeys(NAMES, 0) | {sweeper: 9} | bids
    in_turn = [NAMES[(dealer + step) % 4] for step in (1, 2, 3, 4)]
    return table.bid(**{seat: bids[seat] for seat in in_turn}).finish_deal()


def quick_nines(table, rules):
    return table.set_rules(rules).choose("quick_nines")


def west_is_marked(table, rules, times, **bids):
    """West sweeps the first deal, and then bids one in each of South's sweeps."""
    sweep(quick_nines(table, rules), "west", south=1)
    for _ in range(times):
        sweep(table, "south", west=1, **bids)
    return table


def south_sweeps_the_stage(table, rules, **bids):
    quick_nines(table, rules)
    while table.game.finished < table.game.deal_count:
        sweep(table, "south", **bids)
    return table
