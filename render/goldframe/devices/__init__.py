"""What scenes run on: the interface, and a folder for each kind."""
