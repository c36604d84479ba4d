/* Where the framebuffer's pixels are in the frame. */

enum {
    BUFFER_WIDTH = GF_ROTATE % 180 ? GF_HEIGHT : GF_WIDTH,
    BUFFER_HEIGHT = GF_ROTATE % 180 ? GF_WIDTH : GF_HEIGHT,
};

/* Where the user sees a pixel of the framebuffer. */
static Rect as_seen(int x, int y) {
    Rect seen = {GF_ROTATE % 180 ? y : x, GF_ROTATE % 180 ? x : y, 1, 1};
    if((GF_ROTATE == 90 || GF_ROTATE == 180) != (GF_FLIP == 1)) seen.x = GF_WIDTH - 1 - seen.x;
    if((GF_ROTATE >= 180) != (GF_FLIP == 2)) seen.y = GF_HEIGHT - 1 - seen.y;
    return seen;
}
