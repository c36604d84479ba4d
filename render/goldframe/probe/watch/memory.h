/* What is kept of the screen that is watched. */

enum {
    MARKED = 8, /* a ready hook says that the pixel is ink of the text that is being drawn */
    MAX_PATH = 9,
};

/* Not among the tables that the host lends, since a constructor may draw before it does. */
static uint8_t pixels[PIXELS], seen_bytes[GF_BUFFER_BYTES];
static uint32_t changed_at[PIXELS]; /* by `looks` */
static uint32_t holders[PIXELS];    /* the id of the ink that had the pixel last */
static Rect dirty;
static uint8_t controller_picture[GF_CONTROLLER ? GF_BUFFER_BYTES : 1]; /* in pages */
static const uint8_t* watched = GF_CONTROLLER ? controller_picture : NULL;
static int32_t path[MAX_PATH], path_length;
static bool is_watching = GF_READY_HOOKS || GF_CONTROLLER;
