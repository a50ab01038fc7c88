package dev.heathold.render;

/** Colour ramps that stay readable with any common colour blindness, since their lightness carries the value. */
public enum Palette {
    /** Samples of inferno, from Matplotlib's CC0 colour maps. Its black end is left for cells with no heat. */
    HEAT(0x280B54, 0x57106E, 0x8A226A, 0xBC3754, 0xE45A31, 0xF98E09, 0xF9CB35, 0xFCFFA4),
    /** Samples of viridis, from the same maps. */
    QUALITY(0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725),
    /** Blue below zero and orange above, dark where two maps agree. */
    DIFFERENCE(0xA8DBFF, 0x3D8FD9, 0x1F4678, 0x16181F, 0x74391A, 0xDB7A22, 0xFFD9A0),
    /** No ramp: one hue for each zone, and far round the wheel for the next. See {@link #ofZone}. */
    ZONES(0x6FB7E8, 0x62C9B0, 0xA5D46A, 0xF2D662, 0xF2A65E, 0xEE8A9A, 0xB79BE8, 0x6FB7E8);

    private static final int SHADES = 255;

    @SuppressWarnings("ImmutableEnumChecker") // Filled once, and never handed out.
    private final int[] shades = new int[SHADES];

    Palette(int... stops) {
        for (int shade = 0; shade < SHADES; shade++) {
            double along = (double) shade / (SHADES - 1) * (stops.length - 1);
            int stop = Math.min((int) along, stops.length - 2);
            shades[shade] = Colours.mix(stops[stop], stops[stop + 1], along - stop);
        }
    }

    /** Returns the ARGB colour from 0 to 1 along the ramp. Beyond its ends it stays at them. */
    public int at(double along) {
        return shades[(int) Math.max(0, Math.min(SHADES - 1, along * SHADES))];
    }

    /** Returns the colour of the zone with a number. */
    public static int ofZone(int number) {
        return ZONES.at(number * 0.3819660112501051 % 1);
    }
}
