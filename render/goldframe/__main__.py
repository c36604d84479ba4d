from goldframe.cli import main

main(prog_name="goldframe")
