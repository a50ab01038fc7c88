package dev.heathold.tactics.scoring;

import java.util.Arrays;

/**
 * The arithmetic behind {@code forecast} and {@code choke}. A stream can be fired on while its first zombie crosses the
 * lane, and then for as long as its narrowest place takes to let the rest through. Streams that come at different times
 * add their ticks of fire, and those that come together share them. The waves held are those that take less than that.
 *
 * <p>The constants were fitted to sieges under sixteen sets of rules.
 */
final class Forecaster {
    /** Zombies may bite a while before the guns must have them, and longer where few can. */
    private static final double GRACE = 0.23;

    private static final double GRACE_BY_SIDES = 0.22;
    private static final float GRACE_IN_A_GAP = 0.18f;

    private static final double QUEUE = 0.89;
    private static final double GAP = 1.1;

    /** A pack strings out as it walks. */
    private static final float STRINGING_OUT = 0.07f;

    /** Streams are half apart when this share of their ticks of fire lies between them. */
    private static final double HALF_APART = 0.47;

    private static final double SPREAD = 0.3;
    private static final double BUSIEST_CLOCK = 0.65;

    /** A small wave may all draw one entrance. */
    private static final double LUCK = 1.07;

    private static final double SHARED_QUEUE = 0.63;
    private static final double WORK_PER_TICK_OF_FIRE = 1.6;
    private static final double WALKS_TO_THE_END = 1.4;
    private static final double GRACE_TO_THE_END = 0.3;

    /** With nothing in its way, a wave is a pack about this many cells deep. */
    private static final double PACK_DEPTH = 4;

    /** A cleared pace has no clock, so arrivals are told apart on one that turns once in this many cells. */
    private static final double CELLS_ROUND_NO_CLOCK = 256;

    private static final double LEAST_SPEED = 0.01;
    private static final int OPEN_GROUND_LANES = 4;
    private static final int OPEN_GROUND_WALK = 25;

    private final Fight fight;
    private final double[] work;
    private final float ticksPerCell;
    private final float period;
    private final float marksPerTick;
    private final float[] graceBySides = new float[9];
    private final float queueTicks;
    private final float gapTicks;
    private final double onOpenGround;

    Forecaster(Fight fight) {
        this.fight = fight;
        work = fight.work().stream().mapToDouble(Double::doubleValue).toArray();
        ticksPerCell = (float) (1 / Math.max(LEAST_SPEED, fight.speed()));
        period = fight.timing().isTimed() ? fight.timing().every() : (float) CELLS_ROUND_NO_CLOCK * ticksPerCell;
        marksPerTick = Stagger.MARKS / period;
        for (int sides = 0; sides <= 8; sides++) {
            graceBySides[sides] = (float) (GRACE
                    * Math.sqrt(fight.endurance() * fight.ticksPerKill())
                    * StrictMath.pow(8.0 / Math.max(1, sides), GRACE_BY_SIDES));
        }
        queueTicks = (float) (QUEUE * fight.zombies() * ticksPerCell);
        gapTicks = (float) (GAP * fight.zombies() * fight.timing().gap());
        StreamSums sums = new StreamSums();
        add(sums, 1, OPEN_GROUND_WALK, (float) fight.range(), OPEN_GROUND_LANES, graceBySides[8]);
        onOpenGround = waves(sums, 1, 8, Double.POSITIVE_INFINITY);
    }

    /** Adds one entrance's stream to a cell's sums. {@code entry} is the cell's in its {@link Narrows}. */
    void add(StreamSums sums, float share, float entranceLanes, int entry, float underFire, int index, int sides) {
        float lanes = Narrows.halfLanesOf(entry) * 0.5f;
        float grace = graceBySides[sides] * (Narrows.liesAt(entry, index) ? 1 + GRACE_IN_A_GAP / lanes : 1);
        add(sums, share, Narrows.walkOf(entry), underFire, lanes < entranceLanes ? lanes : entranceLanes, grace);
        int slot = Narrows.placeOf(entry);
        sums.sharedNarrows = sums.sharedNarrows == 0 || sums.sharedNarrows == slot ? slot : -1;
    }

    private void add(StreamSums sums, float share, float walk, float underFire, float lanes, float grace) {
        float firingOnOne = underFire * ticksPerCell + grace;
        float queue = queueTicks * share / lanes;
        float length = queue > gapTicks ? queue : gapTicks;
        int middle = (int) (long) (((walk - underFire / 2) * ticksPerCell + length / 2) * marksPerTick);
        sums.crowding += share * share / (firingOnOne + length + STRINGING_OUT * walk * ticksPerCell);
        sums.loneCrowding += share / firingOnOne;
        sums.squaredShares += share * share;
        sums.firingSine += share * Stagger.sine(middle);
        sums.firingCosine += share * Stagger.cosine(middle);
        sums.walk += share * walk;
        sums.lanesWide += lanes;
    }

    /** Rates a cell by its sums. {@code reaching} is the share of a wave that can get there. */
    float forecast(StreamSums sums, double reaching, int sides) {
        double times = waves(sums, reaching, sides, sums.sharedNarrows > 0 ? lanes(sums) : Double.POSITIVE_INFINITY)
                / onOpenGround;
        // Shares too small for a float leave 0 over 0: next to nothing comes here.
        return Double.isNaN(times) ? 1 : (float) (1 - 1 / (1 + times * times));
    }

    float choke(StreamSums sums) {
        double ticksApart = Math.max(ticksPerCell / lanes(sums), fight.timing().gap())
                + PACK_DEPTH * ticksPerCell / fight.zombies();
        return (float) Math.min(1, ticksApart / fight.ticksPerKill());
    }

    private static double lanes(StreamSums sums) {
        return sums.sharedNarrows > 0
                ? Math.min(sums.lanesWide, Narrows.halfLanesOf(sums.sharedNarrows) * 0.5)
                : sums.lanesWide;
    }

    /** Returns how many times as long as open ground a rating stands for. */
    static double timesOpenGround(double rating) {
        return Math.sqrt(rating / Math.max(1e-6, 1 - rating));
    }

    private double waves(StreamSums sums, double reaching, int sides, double sharedLanes) {
        double fire = ticksOfFire(sums, reaching);
        if (Double.isFinite(sharedLanes)) {
            fire = Math.max(
                    fire, SHARED_QUEUE * (1 / sums.loneCrowding + fight.zombies() * ticksPerCell / sharedLanes));
        }
        double lastTicks =
                WALKS_TO_THE_END * sums.walk / reaching * ticksPerCell + GRACE_TO_THE_END * graceBySides[sides];
        return wavesWithin(WORK_PER_TICK_OF_FIRE * fire) + (fight.timing().isTimed() ? lastTicks / period : 0);
    }

    /** How far apart two streams come, on average, follows from how much their hands on the clock cancel out. */
    private double ticksOfFire(StreamSums sums, double reaching) {
        double squares = sums.squaredShares;
        double pairs = Math.max(0, reaching * reaching - squares);
        double sine = sums.firingSine;
        double cosine = sums.firingCosine;
        double together = Math.max(-1, Math.min(1, (sine * sine + cosine * cosine - squares) / Math.max(1e-6, pairs)));
        double radius = period / (2 * Math.PI);
        double spread = fight.timing().spread() * fight.timing().every();
        double apartSquared = 2 * (1 - together) * radius * radius + SPREAD * spread * spread;
        double firing = squares / sums.crowding;
        double overlap =
                Math.max(BUSIEST_CLOCK / period, 1 / (firing + apartSquared / (HALF_APART * HALF_APART * firing)));
        double luck = Math.min(1, LUCK / fight.zombies());
        return 1 / (luck * sums.loneCrowding + (1 - luck) * (sums.crowding + pairs * overlap) / reaching);
    }

    /** Returns the wave, with a fraction, that takes so many ticks of fire. */
    private double wavesWithin(double ticks) {
        int found = Arrays.binarySearch(work, ticks);
        int below = Math.max(0, Math.min(work.length - 2, found < 0 ? ~found - 1 : found));
        return below + (ticks - work[below]) / (work[below + 1] - work[below]);
    }
}
