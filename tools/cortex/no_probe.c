// The whole fonts report glyphs to the probe, and a .fap may not import what the firmware lacks.
void gf_host_glyph() {
}
