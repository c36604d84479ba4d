struct Chime {
    static void tune();
    static int pattern();
};
