package dev.heathold.analysis;

import dev.heathold.analysis.balance.VariedKeys;
import dev.heathold.analysis.balance.VariedRoom;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import dev.heathold.sim.runs.Statistics;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Every combination of some values, in some rooms, on the same seeds. Making one checks each point and plays none. Points
 * are numbered from 0: room by room, with the last key changing fastest.
 */
public final class Sweep {
    /** The most points. */
    public static final int MAX_POINTS = 100_000;

    /** About this many sieges for each thread are played before rows are handed over, and then forgotten. */
    private static final int SIEGES_AT_A_TIME = 100;

    /**
     * A room to sweep. One with no defender gets four on the best place, before any value is changed.
     *
     * @param name what to call it
     * @param analysis the room, with any bot that is to play
     */
    public record Room(String name, Analysis analysis) {}

    /**
     * How the team did at one point.
     *
     * @param point its number
     * @param measure just what a {@link dev.heathold.sim.Batch} of {@link #scenarioAt that point} gives
     */
    public record Row(int point, Measure measure) {}

    /**
     * How much a key matters.
     *
     * @param variation the key and its values
     * @param means the waves held at each of its values, as the mean over the other keys and the rooms
     * @param share how much of the variance among points it explains alone, from 0 to 1
     */
    public record Influence(Variation variation, List<Double> means, double share) {
        /** Returns the waves between its best value and its worst. */
        public double swing() {
            return Collections.max(means) - Collections.min(means);
        }
    }

    private final List<String> names;
    private final List<VariedRoom> rooms;
    private final List<Variation> variations;
    private final Sampling sampling;
    private final int pointsPerRoom;

    private Sweep(List<Room> rooms, List<Variation> variations, Sampling sampling, Workers workers) {
        this.variations = List.copyOf(variations);
        this.sampling = sampling;
        pointsPerRoom = variations.stream()
                .mapToInt(variation -> variation.values().size())
                .reduce(1, (a, b) -> a * b);
        names = rooms.stream().map(Room::name).toList();
        this.rooms = new ArrayList<>();
        for (Room room : rooms) {
            try {
                this.rooms.add(new VariedRoom(room.analysis, sampling, workers));
                for (int point = size() - pointsPerRoom; point < size(); point++) {
                    Scheduler.stopIfCancelled();
                    scenarioAt(point);
                }
            } catch (IllegalArgumentException refused) {
                throw rooms.size() == 1
                        ? refused
                        : new IllegalArgumentException(room.name + ": " + refused.getMessage(), refused);
            }
        }
    }

    /**
     * Places the teams, and checks every point.
     *
     * @throws IllegalArgumentException for an unknown or repeated key, a value out of range, or too many points
     */
    public static Sweep of(List<Room> rooms, List<Variation> variations, Sampling sampling, Workers workers) {
        if (rooms.isEmpty() || variations.isEmpty()) {
            throw new IllegalArgumentException("a sweep needs at least one room and one key to vary");
        }
        Set<String> keys = new HashSet<>();
        BigInteger points = BigInteger.valueOf(rooms.size());
        for (Variation variation : variations) {
            points = points.multiply(BigInteger.valueOf(variation.values().size()));
            if (!keys.add(VariedKeys.inFull(variation.key()))) {
                throw new IllegalArgumentException(
                        variation.key() + " is varied twice. Give all its values in one list");
            }
        }
        if (points.doubleValue() > MAX_POINTS) {
            throw new IllegalArgumentException("this sweep has " + points + " points, past the limit of " + MAX_POINTS
                    + ". Take larger steps, or fewer keys");
        }
        return new Sweep(rooms, variations, sampling, workers);
    }

    /** Returns what its rooms are called. */
    public List<String> roomNames() {
        return names;
    }

    /** Returns its rooms with their teams, before any value is changed. */
    public List<Scenario> rooms() {
        return rooms.stream().map(room -> room.analysis.scenario()).toList();
    }

    /** Returns what it varies. */
    public List<Variation> variations() {
        return variations;
    }

    /** Returns the seeds that every point is played on. */
    public Sampling sampling() {
        return sampling;
    }

    /** Returns how many points it has. */
    public int size() {
        return rooms.size() * pointsPerRoom;
    }

    /** Returns a point's room, from 0. */
    public int roomAt(int point) {
        return point / pointsPerRoom;
    }

    /** Returns which of a variation's values a point has. Both count from 0. */
    public int stepAt(int point, int variation) {
        int rest = point;
        for (int later = variations.size() - 1; later > variation; later--) {
            rest /= variations.get(later).values().size();
        }
        return rest % variations.get(variation).values().size();
    }

    /** Returns a point's value for each key. */
    public List<String> valuesAt(int point) {
        return IntStream.range(0, variations.size())
                .mapToObj(variation -> variations.get(variation).values().get(stepAt(point, variation)))
                .toList();
    }

    /** Returns what is played at a point. */
    public Scenario scenarioAt(int point) {
        return rooms.get(roomAt(point))
                .with(variations.stream().map(Variation::key).toList(), valuesAt(point));
    }

    /** Returns the points of one of several even parts, from 1. The parts in turn are the whole sweep in order. */
    public List<Integer> shard(int part, int parts) {
        if (part < 1 || part > parts) {
            throw new IllegalArgumentException("a shard must be I/N with I from 1 to N, not " + part + "/" + parts);
        }
        return IntStream.range((int) ((part - 1L) * size() / parts), (int) ((long) part * size() / parts))
                .boxed()
                .toList();
    }

    /** Returns what playing some of its points takes. */
    public Workload workload(List<Integer> points) {
        int typical = points.isEmpty() ? 0 : points.get(points.size() / 2);
        return new Workload(
                (long) points.size() * sampling.runs(),
                rooms.get(roomAt(typical)).analysis.then(scenarioAt(typical)));
    }

    /** Plays every point. */
    public List<Row> play(Workers workers) {
        List<Row> rows = new ArrayList<>();
        play(shard(1, 1), workers, rows::add);
        return List.copyOf(rows);
    }

    /** Plays some points, and hands over each one's row in their order, on the calling thread, soon after it is known. */
    public void play(List<Integer> points, Workers workers, Consumer<Row> take) {
        int atATime = Math.max(1, SIEGES_AT_A_TIME * workers.threads() / sampling.runs());
        long total = (long) points.size() * sampling.runs();
        for (int first = 0; first < points.size(); ) {
            int room = roomAt(points.get(first));
            List<Integer> next = points.subList(first, Math.min(points.size(), first + atATime)).stream()
                    .takeWhile(point -> roomAt(point) == room)
                    .toList();
            long before = (long) first * sampling.runs();
            Workers counting = workers.reportingTo(
                    (stage, done, of) -> Scheduler.of(workers).report(stage, before + done, total));
            List<Runs> played = new Search(sampling, counting)
                    .ofChanges(rooms.get(room).analysis, this::scenarioAt)
                    .runs("Sweeping", next, sampling.seed(), sampling.runs());
            for (int i = 0; i < next.size(); i++) {
                take.accept(new Row(next.get(i), played.get(i).measure()));
            }
            first += next.size();
        }
    }

    /** Ranks the keys by how much they matter, most first. That takes every row: with fewer, the list is empty. */
    public List<Influence> influences(List<Row> rows) {
        if (rows.size() < size()) {
            return List.of();
        }
        double variance = Statistics.variance(
                rows.stream().mapToDouble(row -> row.measure.waves().mean()).toArray());
        return IntStream.range(0, variations.size())
                .mapToObj(variation -> influence(variation, rows, variance))
                .sorted(Comparator.comparingDouble(Influence::swing).reversed())
                .toList();
    }

    private Influence influence(int variation, List<Row> rows, double variance) {
        double[] sums = new double[variations.get(variation).values().size()];
        rows.forEach(
                row -> sums[stepAt(row.point, variation)] += row.measure.waves().mean());
        double[] means =
                Arrays.stream(sums).map(sum -> sum * sums.length / size()).toArray();
        double share = variance > 1e-18 ? Math.min(1, Statistics.variance(means) / variance) : 0;
        return new Influence(
                variations.get(variation), Arrays.stream(means).boxed().toList(), share);
    }
}
