package dev.heathold.render;

/** The fixed colours of a map, as ARGB. None of the tiles' colours is on any palette. */
public final class Colours {
    public static final int WALL = 0xFF8B93A1;
    public static final int COVER = 0xFFC9B99B;
    public static final int NO_HEAT = 0xFF0D0F16;
    public static final int NO_VALUE = 0xFF30343F;
    public static final int PLAIN_FLOOR = 0xFF262C3A;
    public static final int ENTRANCE = 0xFF35E0FF;
    public static final int DEFENDER = 0xFF2F7BFF;
    public static final int START = 0xFF4CE68A;
    public static final int ZOMBIE = 0xFF8CF05A;
    public static final int BARRIER = 0xFFD9A866;
    public static final int STEEL = 0xFFD5DEEA;
    public static final int SHUT = 0xFF566070;
    public static final int VITAL = 0xFFFFC933;
    public static final int SHOT = 0xFFFFF27A;
    public static final int HARM = 0xFFFF4D4D;
    public static final int HELP = 0xFF7DFFD4;
    public static final int POOL = 0xFF2E9E3C;
    public static final int LABEL = 0xFFFFF3C4;
    public static final int BEST = 0xFFB9FFCF;
    public static final int WARNING = 0xFFFFB224;
    public static final int INK = 0xFF101218;
    public static final int WHITE = 0xFFFFFFFF;

    private Colours() {}

    /** Returns the opaque colour that lies a share of the way from one to another. */
    public static int mix(int from, int to, double share) {
        int mixed = 0xFF000000;
        for (int shift = 0; shift <= 16; shift += 8) {
            double channel = ((from >> shift) & 0xFF) * (1 - share) + ((to >> shift) & 0xFF) * share;
            mixed |= (int) Math.round(channel) << shift;
        }
        return mixed;
    }

    public static int withOpacity(int colour, double opacity) {
        return ((int) Math.round(opacity * 255) << 24) | (colour & 0xFFFFFF);
    }

    /** Returns dark or white, whichever reads better on a background. */
    public static int inkOn(int background) {
        double lightness =
                0.299 * ((background >> 16) & 0xFF) + 0.587 * ((background >> 8) & 0xFF) + 0.114 * (background & 0xFF);
        return lightness > 135 ? INK : WHITE;
    }
}
