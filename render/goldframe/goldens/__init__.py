"""The files that frames and boxes are compared with."""
