from goldframe import scene


@scene
def version(table):
    table.choose("about")
