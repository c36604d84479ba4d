/* Tells the background of a text from other ink that lies in its way. */

typedef struct {
    Source source;
    const uint32_t* ages; /* a pixel that was painted later has a greater one */
    Rect ink;
    Colour text_colour;
    int32_t site; /* that painted most of what lies round the text, or GF_NONE */
    uint32_t age;
    Colour colour;
} Ground;

static bool is_site_of_text(int32_t site) {
    if(!site) return false;
    for(const Note* note = tables->notes; note < tables->notes + note_count; note++)
        if(note->site == site) return true;
    return tables->sites[site].line == GF_NONE;
}

/* By Boyer and Moore's vote. */
static Ground find_ground(Rect ink, Colour text_colour, Source source, const uint32_t* ages) {
    Ground ground = {source, ages, ink, text_colour, GF_NONE, 0, 0};
    Rect near = part_on_screen(ink.x - 1, ink.y - 1, ink.w + 2, ink.h + 2);
    for(int y = near.y, votes = 0; y < near.y + near.h; y++)
        for(int32_t i = y * GF_WIDTH + near.x, end = i + near.w; i < end; i++) {
            int32_t owner = tables->owners[i];
            if(owner != ground.site && is_site_of_text(owner)) continue;
            if(!votes) ground.site = owner, ground.age = 0, ground.colour = source(i);
            votes += owner == ground.site ? 1 : -1;
            if(owner == ground.site && ages[i] > ground.age) ground.age = ages[i];
        }
    return ground;
}

/* How far the painter of a pixel goes on from it, under any text, counting no further than `most`.
 */
static int32_t reach_from(int x, int y, int across, int down, int32_t most) {
    int32_t owner = tables->owners[y * GF_WIDTH + x], reach = 0;
    for(int32_t step = 1; reach < most && on_screen(x += across, y += down, 1, 1); step++) {
        int32_t next = tables->owners[y * GF_WIDTH + x];
        if(next == owner)
            reach = step;
        else if(!is_site_of_text(next))
            break;
    }
    return reach;
}

/* A line is thinner, and a bar or a panel is longer. A text may well lie across those. */
static bool is_in_icon(int x, int y, int32_t text_height) {
    enum { THINNEST = 4 };
    int32_t most = 3 * text_height;
    int32_t wide = reach_from(x, y, -1, 0, most) + 1 + reach_from(x, y, 1, 0, most);
    int32_t high = reach_from(x, y, 0, -1, most) + 1 + reach_from(x, y, 0, 1, most);
    return least(wide, high) >= THINNEST && wide <= most && high <= most;
}

/* Of a pixel that adjoins the text. It is something on the background, and either has the text's
 * colour, or is an icon that the text has run into. */
static bool is_in_the_way(const Ground* ground, int x, int y) {
    enum { PLAIN_TO_SEE = 32 };
    int32_t pixel = y * GF_WIDTH + x, owner = tables->owners[pixel];
    if(owner == ground->site || ground->ages[pixel] <= ground->age || is_site_of_text(owner))
        return false;
    if(gf_is_alike(ground->source(pixel), ground->text_colour)) return true;
    return contains(ground->ink, (Rect){x, y, 1, 1}) &&
           gf_distance(ground->source(pixel), ground->colour) >= PLAIN_TO_SEE &&
           is_in_icon(x, y, ground->ink.h);
}
