from goldframe import scene


@scene(each={"rising": 1, "nines": 9, "falling": 13, "blind": 21})
def begins(table, deal):
    table.deal(deal)


@scene
def quick_nines(table):
    table.choose("quick_nines").deal()
