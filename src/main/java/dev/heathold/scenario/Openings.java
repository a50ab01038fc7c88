package dev.heathold.scenario;

import java.util.List;
import java.util.stream.Stream;

/**
 * When a room's gates and entrances open. A level whose doors open is several levels, its <em>stages</em>: one from the
 * first wave, and one more from each wave at which something opens. {@link Scenario#atWave} picks one.
 */
public final class Openings {
    /** The wave of something that never opens. */
    public static final int NEVER = Integer.MAX_VALUE;

    private final Scenario room;

    Openings(Scenario room) {
        this.room = room;
    }

    /** Returns the wave at whose start a barrier is gone for good: 1 if it is by the room's {@link Scenario#wave}. */
    public int waveOf(Barrier barrier) {
        return staged(scheduled(barrier));
    }

    /** Likewise, the first wave that comes in by an entrance, unless it is {@link PlayersGround#isSealed sealed}. */
    public int waveOf(Entrance entrance) {
        return staged(scheduled(entrance));
    }

    /** Returns the first wave of each stage in order, from 1. What opens after the last wave of the siege makes none. */
    public List<Integer> stages() {
        Stream<Integer> opening = Stream.concat(
                room.barriers().stream().map(Openings::scheduled),
                room.entrances().stream().map(this::scheduled));
        return Stream.concat(Stream.of(1), opening.filter(wave -> wave <= lastWave()))
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns whether anything opens after the first wave, which gives the level several stages. */
    public boolean hasStages() {
        return stages().size() > 1;
    }

    /** Returns the first wave of the stage that the room is in. */
    public int stage() {
        return stages().stream().filter(wave -> wave <= room.wave()).reduce(1, Math::max);
    }

    /** Returns the last wave at which anything can open in a siege.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag")
    public int lastWave() {
        int count = room.get(Settings.WAVE_COUNT);
        return count == 0 ? NEVER - 1 : Math.max(count, room.wave());
    }

    private int staged(int wave) {
        return wave <= room.wave() ? 1 : wave;
    }

    /** @hidden */
    @SuppressWarnings({"InvalidBlockTag", "MissingSummary"})
    public static int scheduled(Barrier barrier) {
        int wave = barrier.get(Barrier.OPENS_AT_WAVE);
        return wave == 0 ? NEVER : wave;
    }

    /** Of several barriers with its door's name, the first to open counts.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag")
    public int scheduled(Entrance entrance) {
        int door = entrance.opensWith()
                .map(name -> room.barriers().stream()
                        .filter(barrier -> barrier.name().equals(name))
                        .mapToInt(Openings::scheduled)
                        .min()
                        .orElse(NEVER))
                .orElse(1);
        return entrance.isShut() ? NEVER : Math.max(entrance.fromWave(), door);
    }
}
